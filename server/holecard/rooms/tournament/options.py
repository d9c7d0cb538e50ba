"""What a host chooses for a tournament, and why some choices are refused."""

import re
import secrets
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from holecard.errors import HolecardError, quoted
from holecard.poker.agent import PokerAgent, ProxyAgent
from holecard.poker.game import View
from holecard.poker.moves import FOLD, Move
from holecard.poker.tournament.master import PokerMaster
from holecard.poker.variants import MOST_PLAYERS, ONE_CHIP
from holecard.rooms.access.names import clean_name
from holecard.rooms.agents.agent_list import AgentList, FoundAgent
from holecard.rooms.agents.hand_ins import is_hand_in
from holecard.rooms.options import read_options
from holecard.rooms.poker_rules import MOST_CHIPS, Rules, checked
from holecard.rooms.settings import GAMES

CHANGEABLE_IN_PLAY = ("show_folded", "decision_seconds")

_RANGES = {
    "agents": ("bad_agents", 2, MOST_PLAYERS),
    "chips": ("bad_chips", 4, MOST_CHIPS),
    "games": ("bad_games", 1, GAMES),
}


class Options(Rules, frozen=True):
    """All but the seed, since these are public."""

    agents: int = 6
    chips: int = 100
    games: int = 100
    variant: str | dict[str, Any] = ONE_CHIP.name
    lineup: tuple[str, ...] = ()
    remote: tuple[str, ...] = ()
    show_folded: bool = False
    decision_seconds: float = 5


class _Form(Options, frozen=True):
    seed: object = None


class _Placeholder(ProxyAgent):
    """Holds a seat in a master that is made only to check the plan and to name the seats."""

    def decide(self, view: View) -> Move:
        return FOLD


class TournamentPlan(Struct, frozen=True):
    """Everything that decides how a tournament goes."""

    options: Options = Options()
    seed: str = ""
    seed_chosen: bool = False
    files: dict[str, str] = {}
    """Of each name in the line-up that is not built in."""

    @property
    def remote_seats(self) -> range:
        first = len(self.options.lineup)
        return range(first, first + len(self.options.remote))

    @property
    def file_seats(self) -> dict[int, tuple[str, str]]:
        """By seat, the name and the file of each agent from the folder."""
        lineup = enumerate(self.options.lineup)
        return {seat: (name, self.files[name]) for seat, name in lineup if name in self.files}

    def master(self, proxy: Callable[[int, str], PokerAgent] = lambda _, name: _Placeholder(name)) -> PokerMaster:
        """`proxy` is given the seat and the name of each agent that is not built in."""
        options = self.options
        entries = [
            proxy(seat, name) if seat in self.remote_seats or name in self.files else name
            for seat, name in enumerate(options.lineup + options.remote)
        ]
        return PokerMaster(
            options.agents,
            options.chips,
            options.games,
            entries,
            seed=int(self.seed),
            game=options.played,
            blinds=(options.small_blind, options.big_blind) if options.played.has_blinds else None,
            ante=options.ante,
            double_every=options.double_every or None,
        )


def amend(
    plan: TournamentPlan, asked: Mapping[str, object], agent_list: AgentList, hand_ins: Sequence[FoundAgent] = ()
) -> TournamentPlan:
    """The plan with the options named replaced. `TournamentPlan.master` makes the checks that every tournament has."""
    fields = asdict(read_options(_Form(**asdict(plan.options)), asked))
    seed = fields.pop("seed")
    options = Options(**fields)
    _check_limits(options)
    options = checked(plan.options, options, asked)
    named = len(options.lineup) + len(options.remote)
    if named > MOST_PLAYERS:
        raise HolecardError("bad_lineup", f"{named} agents are named, and a table has {MOST_PLAYERS} seats at most.")
    options = replace(
        options,
        agents=options.agents if "agents" in asked else max(min(options.agents, options.played.most_seats), named),
        remote=tuple(map(clean_name, options.remote)),
    )
    if "lineup" in asked:
        hand_ins = [*hand_ins, *(FoundAgent(name, file) for name, file in plan.files.items() if is_hand_in(file))]
        found = [agent_list.find(name, hand_ins) for name in options.lineup]
        options = replace(options, lineup=tuple(name for name, _ in found))
        files = {name: file for name, file in found if file}
        plan = replace(plan, files=files)
    if "seed" in asked or not plan.seed:
        plan = replace(plan, seed=_read_seed(seed), seed_chosen=seed is not None)
    if options.remote and plan.seed_chosen:
        raise HolecardError(
            "bad_seed", "A tournament with remote seats takes no seed: whoever knew it would know the cards."
        )
    return replace(plan, options=options)


def _check_limits(options: Options) -> None:
    """A message quotes the option's name, so that a form can put its label there."""
    for name, (code, least, most) in _RANGES.items():
        if not least <= getattr(options, name) <= most:
            raise HolecardError(code, f"'{name}' must be from {least} to {most:,}, not {getattr(options, name):,}.")
    if not 0.1 <= options.decision_seconds <= 60:
        raise HolecardError("bad_option", "'decision_seconds' must be from 0.1 to 60.")


def _read_seed(seed: object) -> str:
    if seed is None:
        return str(secrets.randbits(128))
    if type(seed) in (int, str) and re.fullmatch(r"-?[0-9]{1,150}", digits := str(seed).strip()):
        return str(int(digits))
    raise HolecardError("bad_seed", f"The seed must be a whole number, or its digits as text, not {quoted(seed)}.")
