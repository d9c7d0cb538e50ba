"""What the workshop's page can ask of its Python. Each request and each reply is JSON."""

import ast
import contextlib
import hashlib
import json
import tempfile
from pathlib import Path
from typing import Any

import msgspec

from holecard.errors import HolecardError
from holecard.league.compare import Comparison, Side, difference
from holecard.league.settings import LeagueSettings, random_seed
from holecard.poker.faults import Fault
from holecard.poker.wire import hand_from_wire, move_to_wire, view_from_wire
from holecard.workshop.draft import NAME, Draft
from holecard.workshop.match import Match
from holecard.workshop.replay import replay

_STEP_SECONDS = 0.2


class Requests:
    """Each public method but `answer` is a request, and takes that request's fields."""

    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="holecard-")
        self._matches: list[tuple[Match, LeagueSettings]] = []
        self._seated: Draft

    def answer(self, request: str) -> str:
        fields = json.loads(request)
        try:
            reply = {"result": getattr(self, fields.pop("type"))(**fields)}
        except HolecardError as error:
            reply = {"error": error.message}
        return msgspec.json.encode(reply).decode()

    def start(self, source: str, game: str, opponents: list[str], games: int, seed: str | None) -> str:
        """Returns the seed, as text. The seed "code" depends on what the code says, but not on its layout."""
        number = _seed_of(source) if seed == "code" else random_seed() % 10**9 if seed is None else int(seed)
        settings = LeagueSettings(game, games, number, seats=len(opponents) + 1)
        self._matches = [*self._matches[-1:], (Match(self._draft(source), opponents, settings), settings)]
        return str(number)

    def advance(self) -> dict[str, Any]:
        return self._matches[-1][0].advance(_STEP_SECONDS)

    def compare(self) -> dict[str, Any]:
        """The last two matches, which had the same seed and have both ended: the newer draft's came last."""
        (old, settings), (new, _) = self._matches
        sides = Side("the last draft", *old.figures()), Side("This draft", *new.figures())
        gap = difference(old.skills[NAME], new.skills[NAME])
        return Comparison(settings.variant.name, settings.seed, settings.games, new.names[1:], *sides, *gap).to_dict()

    def replay(self, line: str) -> dict[str, Any]:
        return replay(line)

    def seat(self, source: str) -> dict[str, Any]:
        """Load a draft for a remote seat."""
        self._seated = self._draft(source)
        self._seated.load()
        return self._seat_news()

    def decide(self, view: dict[str, Any]) -> dict[str, Any]:
        try:
            move = move_to_wire(self._seated.decide(view_from_wire(view, self._seated)))
        except Fault as fault:
            move = {"fault": str(fault)}
        return {"move": move, **self._seat_news()}

    def remember(self, hand: dict[str, Any]) -> dict[str, Any]:
        with contextlib.suppress(Fault):
            self._seated.remember(hand_from_wire(hand, self._seated))
        return self._seat_news()

    def _draft(self, source: str) -> Draft:
        return Draft(source, Path(self._folder.name).resolve())

    def _seat_news(self) -> dict[str, Any]:
        draft = self._seated
        prints = "".join(draft.take_prints().values())
        return {"problems": draft.problems(), "prints": prints, "retired": draft.agent_log.retired}


def _seed_of(source: str) -> int:
    with contextlib.suppress(SyntaxError, ValueError, RecursionError):
        source = ast.dump(ast.parse(source))
    return int.from_bytes(hashlib.sha256(source.encode(errors="replace")).digest()[:4])
