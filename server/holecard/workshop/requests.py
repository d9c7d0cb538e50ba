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
from holecard.grading.assignment_keys import assignment_from_keys
from holecard.league.compare import comparison_of
from holecard.league.settings import LeagueSettings, random_seed
from holecard.league.standings import standings_of
from holecard.poker.exploitability import exploitability
from holecard.poker.faults import Fault
from holecard.poker.seat import ask, tell
from holecard.poker.variants import read_variant
from holecard.poker.wire import hand_from_wire, move_to_wire, view_from_wire
from holecard.workshop import match, problems
from holecard.workshop.draft import Draft
from holecard.workshop.goal import GoalInPlay
from holecard.workshop.replay import replay

_STEP_SECONDS = 0.2


class Requests:
    """Each public method but `answer` is a request, and takes that request's fields."""

    def __init__(self) -> None:
        self._temporary = tempfile.TemporaryDirectory(prefix="holecard-")
        self._folder = Path(self._temporary.name).resolve()
        self._playing: match.BlockInPlay | GoalInPlay
        self._seated: Draft

    def answer(self, request: str) -> str:
        fields = json.loads(request)
        try:
            reply = {"result": getattr(self, fields.pop("type"))(**fields)}
        except HolecardError as error:
            reply = {"error": error.message}
        return msgspec.json.encode(reply).decode()

    def plan(
        self,
        source: str,
        game: Any,
        opponents: list[str],
        games: int,
        seed: str | None,
        memory: int | None,
        league_games: int,
    ) -> match.Plan:
        """The seed "code" depends on what the code says, but not on its layout."""
        number = _seed_of(source) if seed == "code" else random_seed() % 10**9 if seed is None else int(seed)
        opponents = opponents[: read_variant(game).most_seats - 1]
        settings = LeagueSettings(game, games, number, seats=len(opponents) + 1)
        return match.plan(settings, opponents, memory, league_games)

    def mistakes(self, source: str) -> list[problems.Problem]:
        return problems.from_source(source)

    def begin(self, source: str, block: int, **plan: Any) -> None:
        self._playing = match.BlockInPlay(source, self._folder, match.Plan(**plan), block)

    def begin_goal(self, source: str, assignment: object, seed: int) -> None:
        self._playing = GoalInPlay(source, self._folder, assignment_from_keys(assignment), seed)

    def advance(self) -> dict[str, Any]:
        return self._playing.advance(_STEP_SECONDS)

    def standings(self, names: list[str], blocks: object, retired: str | None) -> list[dict[str, Any]]:
        entries = match.entries_of(names, blocks)
        entries[0].agent_log.retired = retired
        standings = standings_of(entries, by_skill=True, hashes={})
        return [{**vars(one), "seat": names.index(one.agent)} for one in standings]

    def compare(self, plan: dict[str, Any], labels: list[str], blocks: list[object]) -> str:
        """Two drafts that have played the same plan. `labels` and `blocks` have the older one's first."""
        played = match.Plan(**plan)
        old, new = (match.entries_of(played.names, own)[0] for own in blocks)
        old.name, new.name = labels
        return comparison_of(old, new, played.variant["name"], int(played.seed), played.opponents).summary()

    def exploitability(self, source: str, game: Any) -> dict[str, Any]:
        draft = Draft(source, self._folder)
        draft.load()
        return exploitability(draft, read_variant(game)).to_dict()

    def replay(self, line: str) -> dict[str, Any]:
        return replay(line)

    def seat(self, source: str) -> dict[str, Any]:
        """Load a draft for a remote seat."""
        self._seated = Draft(source, self._folder)
        self._seated.load()
        return self._seated.news()

    def decide(self, view: dict[str, Any]) -> dict[str, Any]:
        try:
            move = move_to_wire(ask(self._seated, view_from_wire(view), view["seed"]))
        except Fault as fault:
            move = {"fault": str(fault)}
        return {"move": move, **self._seated.news()}

    def remember(self, hand: dict[str, Any]) -> dict[str, Any]:
        with contextlib.suppress(Fault):
            tell(self._seated, hand_from_wire(hand), hand["seed"])
        return self._seated.news()


def _seed_of(source: str) -> int:
    with contextlib.suppress(SyntaxError, ValueError, RecursionError):
        source = ast.dump(ast.parse(source))
    return int.from_bytes(hashlib.sha256(source.encode(errors="replace")).digest()[:4])
