"""A block: one table plays the same deals once for each seat, every time with fresh agents. It starts no process."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from holecard.agent_files.agent_files import AgentFiles
from holecard.league.deals import Deals
from holecard.league.score import Score
from holecard.poker.agents import built_in
from holecard.poker.engine.player import Player
from holecard.poker.engine.record import Record
from holecard.poker.odds.shares import dealt_equity
from holecard.poker.tournament.seating import numbered
from holecard.poker.variants import Variant
from holecard.sandbox.runner.file_agent import FileAgent
from holecard.sandbox.runner.time_bank import TimeBank

CHECK_GAMES = 100
# One that always stays takes the agent to the river, and the others give it folds and raises to answer.
_TRIAL_OPPONENTS = ("AlwaysStay", "Random", "Rock")


@dataclass(frozen=True)
class SeatedEntry:
    """One agent at a block's table."""

    name: str
    agent: AgentFiles | str
    """A file's agent, or the name of a built-in one."""
    bank: TimeBank | None = None
    retired: bool = False


@dataclass(frozen=True)
class Block:
    variant: Variant
    seed: str
    seated: tuple[SeatedEntry, ...]
    deals: int
    rotations: int
    games_before: int = 0
    keep_hands: bool = False
    private_faults: bool = False
    """Whether the kept hands leave out the text of faults, which may name a student's file."""
    keep_choices: bool = False


def trial_block(entry: AgentFiles, variant: Variant, seats: int, games: int) -> Block:
    """A try-out. The deals are always the same, and have nothing to do with a league's."""
    opponents = (_TRIAL_OPPONENTS * seats)[: seats - 1]
    names = numbered([entry.name, *opponents])
    seated = (SeatedEntry(entry.name, entry), *map(SeatedEntry, names[1:], opponents))
    return Block(variant, "trial", seated, deals=games, rotations=1)


def play_games(
    block: Block,
    file_agents: Mapping[str, FileAgent],
    scores: dict[str, Score],
    load: Callable[[FileAgent], object] = FileAgent.load,
) -> Iterator[tuple[int, Record, str]]:
    """Each game's number in the league, its record and its agents' seeds, once it is counted in `scores`.

    An isolated agent can time the dealer, whose caches are quicker for what an earlier pass met. So no equity is kept
    from one pass to the next, and the games, with their luck, are counted only when the pass's agents are gone.
    """
    isolated = any(file_agent.isolated for file_agent in file_agents.values())
    deals = Deals(block.variant, block.seed, len(block.seated), block.deals)
    for rotation in range(block.rotations):
        before = block.games_before + rotation * block.deals
        for file_agent in file_agents.values():
            file_agent.games_before = before
            if not file_agent.retired:
                load(file_agent)
        players = [_player(one, file_agents) for one in block.seated[rotation:] + block.seated[:rotation]]
        if isolated:
            dealt_equity.cache_clear()
        waiting = []
        for record, seeds in deals.play(players, rotation):
            if isolated:
                waiting.append(record)
            else:
                deals.count(record, before + record.number, scores)
            yield before + record.number, record, seeds
        for file_agent in file_agents.values():
            file_agent.flush()
            file_agent.unload()
        for record in waiting:
            deals.count(record, before + record.number, scores)


def _player(one: SeatedEntry, file_agents: Mapping[str, FileAgent]) -> Player:
    agent = file_agents.get(one.name) or built_in("AlwaysFold" if isinstance(one.agent, AgentFiles) else one.agent)()
    player = Player(one.name, agent)
    if isinstance(agent, FileAgent):
        player.remembers = agent.remembers
    elif one.retired:
        player.retire()
    return player
