"""Turns names and files into agents for a `PokerMaster`."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from holecard.agent_files.agent_files import AgentFiles
from holecard.agent_files.discovery import agent_files_for
from holecard.errors import HolecardError
from holecard.poker.agent import PokerAgent
from holecard.poker.agents import built_in
from holecard.poker.tournament.seating import numbered
from holecard.sandbox.runner.agent_log import AgentLog
from holecard.sandbox.runner.file_agent import FileAgent
from holecard.sandbox.runner.isolation import Isolation
from holecard.sandbox.runner.launcher import Launcher, RunOptions


@dataclass(frozen=True)
class Lineup:
    agents: list[PokerAgent]
    isolation: Isolation
    agent_logs: list[AgentLog]


@contextmanager
def seated(
    wanted: Iterable[str | Path | AgentFiles],
    *,
    trusted: bool = False,
    hidden: Iterable[Path] = (),
    strict: bool = True,
    games_before: int = 0,
) -> Iterator[Lineup]:
    """Built-in agents by name, and proxies for those in files, whose processes last as long as the `with`.

    A file that does not load is refused, or without `strict` is seated retired. No agent can see the `hidden` folders
    under bubblewrap. The agents' logs count games on from `games_before`.
    """
    found = [find_entry(one) for one in wanted]
    names = numbered([one.name if isinstance(one, AgentFiles) else one.__name__ for one in found])
    mains = {one.root / one.main for one in found if isinstance(one, AgentFiles)}
    with closing(Launcher(RunOptions.here(trusted or not mains, hidden))) as launcher:
        agents: list[PokerAgent] = []
        for name, one in zip(names, found, strict=True):
            agents.append(launcher.file_agent(_apart(one, name, mains)) if isinstance(one, AgentFiles) else one())
            agents[-1].name = name
        file_agents = [agent for agent in agents if isinstance(agent, FileAgent)]
        for file_agent in file_agents:
            file_agent.games_before = games_before
            if (reason := file_agent.load()) and strict:
                raise HolecardError("bad_agent", f"{file_agent.entry.file}: {reason}")
        yield Lineup(agents, launcher.run_options.isolation, [file_agent.agent_log for file_agent in file_agents])
        for file_agent in file_agents:
            file_agent.unload()


def find_entry(wanted: str | Path | AgentFiles) -> AgentFiles | type[PokerAgent]:
    """A text is a built-in agent's name if there is such an agent, and otherwise a path."""
    if isinstance(wanted, AgentFiles):
        return wanted
    path = Path(wanted)
    if isinstance(wanted, str) and not path.suffix and path.name == wanted:
        try:
            return built_in(wanted)
        except HolecardError:
            if not path.exists():
                raise
    return agent_files_for(path)


def _apart(entry: AgentFiles, name: str, mains: set[Path]) -> AgentFiles:
    """A file may import those beside it, but not one that it plays against."""
    files = tuple(file for file in entry.files if file == entry.main or entry.root / file not in mains)
    return replace(entry, name=name, files=files)
