"""`holecard tournament`."""

import json
import re
import sys
import tempfile
from collections.abc import Callable, Collection, Generator, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import Annotated, TextIO

import typer
from platformdirs import user_state_path

from holecard.cli.options import GameOption
from holecard.cli.progress import ProgressDisplay
from holecard.errors import HolecardError, quoted
from holecard.poker.agent import PokerAgent
from holecard.poker.agents import BY_NAME
from holecard.poker.engine.shuffle import agent_seeds
from holecard.poker.frames.narration import transcript
from holecard.poker.reports.folder import PAGE, OutFolder, replay_command
from holecard.poker.reports.hand_files import HandText
from holecard.poker.reports.spreadsheet import standings_csv
from holecard.poker.tournament.master import PokerMaster
from holecard.poker.tournament.repeats import Summary, seeds, sum_up
from holecard.poker.tournament.settings import check_settings
from holecard.poker.tournament.standings import IN_PROCESS, Report
from holecard.poker.variants import ONE_CHIP, read_variant
from holecard.sandbox.lineup import Lineup, seated
from holecard.sandbox.runner.agent_log import AgentLog, save_agent_logs
from holecard.sandbox.runner.isolation import Isolation
from holecard.text import counted, print_note

# The parser would call a negative N, M or K an unknown option, so `_read_numbers` tells the two apart.
CONTEXT = {"ignore_unknown_options": True, "allow_extra_args": True}

_ONLY_BUILT_INS = "None was needed: only built-in agents played."
_AGENT_HELP = f"Seat an agent file, or one of {', '.join(BY_NAME)}. Give it once for each seat."


def command(
    context: typer.Context,
    n: Annotated[str, typer.Argument(metavar="N", help="Agents, 2 to 10.")],
    m: Annotated[str, typer.Argument(metavar="M", help="Chips for each, 4 or more.")],
    k: Annotated[str, typer.Argument(metavar="K", help="Games, at most.")],
    agents: Annotated[list[str] | None, typer.Option("--agent", metavar="NAME|FILE", help=_AGENT_HELP)] = None,
    game: GameOption = ONE_CHIP.name,
    seed: Annotated[int | None, typer.Option(metavar="S", help="The same seed gives the same result.")] = None,
    repeat: Annotated[int, typer.Option(metavar="T", help="Play T tournaments and sum them up.")] = 1,
    narrated: Annotated[bool, typer.Option("--transcript", help="Narrate every game.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON, and nothing else.")] = False,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Write the report and every game here.")] = None,
    trusted: Annotated[bool, typer.Option("--trusted", help="Run agent files in this process, unguarded.")] = False,
    blinds: Annotated[str | None, typer.Option(metavar="SMALL/BIG", help="The blinds, if not the game's own.")] = None,
    ante: Annotated[int | None, typer.Option(metavar="A", help="The ante, if not the game's own.")] = None,
    double_every: Annotated[int | None, typer.Option(metavar="G", help="Double blinds and ante every G games.")] = None,
) -> None:
    """Play a poker tournament of N agents with M chips each, over K games. Built-in agents fill the free seats."""
    numbers, wanted, posted = _read_numbers([n, m, k, *context.args], context), agents or [], _read_blinds(blinds)
    variant = read_variant(game, files=True)
    settings = check_settings(*numbers, game=variant, seed=seed, blinds=posted, ante=ante, double_every=double_every)
    seats, chips, games = settings.agents, settings.chips, settings.games
    if not all(map(str.strip, wanted)):
        raise HolecardError("bad_agent", "--agent takes a built-in agent's name or a file, and was given nothing.")
    if len(wanted) > seats:
        raise HolecardError("bad_agents", f"--agent was given {len(wanted)} times, but N is only {seats}.")
    if repeat < 1:
        raise HolecardError("bad_repeat", f"--repeat must be 1 or more, not {repeat}.")
    play = _Tournaments(
        partial(PokerMaster, seats, chips, games, game=variant, blinds=posted, ante=ante, double_every=double_every),
        partial(seated, wanted, trusted=trusted, hidden=[out or _log_folder()]),
        transcript_to=(sys.stderr if as_json else sys.stdout) if narrated else None,
        out=out,
    )
    try:
        with closing(play.tournaments(seed, repeat, games)) as reports:
            report = sum_up(reports) if repeat > 1 else next(reports)
        if play.folder:
            # Imported here, because Jinja takes a while to load and most tournaments write no page.
            from holecard.poker.reports.html import report_html

            page = report_html(report, isolation=play.isolation.summary if play.isolation else _ONLY_BUILT_INS)
            play.folder.finish(report.to_dict(), page, standings_csv(report))
        print(json.dumps(report.to_dict()) if as_json else report, flush=True)
        if play.isolation and not as_json:
            print(f"Isolation: {play.isolation}. {play.isolation.summary}", flush=True)
        if out:
            _point_to_losses(report, play.agent_logs, out)
            print_note(f"The report is in {out / PAGE}")
    finally:
        _save_agent_logs(play.agent_logs.values(), out)


@dataclass
class _Tournaments:
    """Plays the tournaments, and writes each game as it ends."""

    new_master: Callable[..., PokerMaster]
    new_lineup: Callable[..., AbstractContextManager[Lineup]]
    transcript_to: TextIO | None
    out: Path | None
    folder: OutFolder | None = None
    isolation: Isolation | None = None
    played: int = 0
    agent_logs: dict[str, AgentLog] = field(default_factory=dict)

    def tournaments(self, seed: int | None, repeat: int, games: int) -> Generator[Report, None, None]:
        stream = self.transcript_to
        with ExitStack() as whole_run:
            # A bar would break up a transcript on the same stream or screen, which shows the progress anyway.
            hidden = stream is not None and (stream is sys.stderr or stream.isatty())
            display = whole_run.enter_context(closing(ProgressDisplay(hidden=hidden)))
            for before, own_seed in zip(range(repeat), seeds(seed), strict=False):
                number = before + 1 if repeat > 1 else None
                with self._fresh_agents() as agents:
                    master = self.new_master(agents, seed=own_seed)
                    # Only now, so that a run that is refused leaves the files of the last one alone.
                    if self.out and not self.folder:
                        self.folder = OutFolder(self.out, master.variant, keep_earlier=False)
                        whole_run.callback(self.folder.close)
                    if stream and number:
                        print(f"Tournament {number:,} of {repeat:,}, seed {own_seed}\n", file=stream)
                    for record in master.play():
                        if self.folder:
                            hands = HandText()
                            seeded = agent_seeds(own_seed, record.number, master.variant)
                            hands.add_tournament_game(record, seeded, self.played + record.number, number)
                            self.folder.add(hands)
                        if stream:
                            stream.write(transcript(record))
                        display.show(before * games + record.number, repeat * games)
                self.played += master.tally.games
                yield master.report(str(self.isolation or IN_PROCESS))

    @contextmanager
    def _fresh_agents(self) -> Iterator[list[PokerAgent]]:
        agent_logs = []
        try:
            with self.new_lineup(games_before=self.played) as lineup:
                agent_logs = lineup.agent_logs
                self.isolation = lineup.isolation if agent_logs else None
                yield lineup.agents
        finally:
            for agent_log in agent_logs:
                self.agent_logs.setdefault(agent_log.name, AgentLog(agent_log.name)).add(agent_log)


def _read_numbers(words: list[str], context: typer.Context) -> list[int | str]:
    """N, M and K. A word that is no whole number stays as it is, to be quoted beside the range that it should be in."""
    for word in words:
        if re.match(r"-[^\d.]", word):
            options = [name for option in context.command.params for name in option.opts if name.startswith("-")]
            hint = "".join(f" Did you mean {near}?" for near in get_close_matches(word.partition("=")[0], options, 1))
            raise HolecardError("bad_option", f"There is no option {quoted(word)}.{hint}")
    if len(words) > 3:
        raise HolecardError("bad_option", f"{quoted(words[3])} follows N, M and K. Each agent needs its own --agent.")
    return [int(word) if re.fullmatch(r"\s*[+-]?\d{1,99}\s*", word) else word for word in words]


def _read_blinds(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if not (found := re.fullmatch(r"\s*(\d{1,30})\s*[/,]\s*(\d{1,30})\s*", text)):
        raise HolecardError("bad_blinds", f"--blinds takes two whole numbers, such as 5/10, not {quoted(text)}.")
    return int(found[1]), int(found[2])


def _point_to_losses(report: Report | Summary, file_agents: Collection[str], out: Path) -> None:
    for agent in file_agents:
        for number, lost in report.biggest_losses.get(agent, ())[:1]:
            print_note(f"{agent}'s biggest loss was {counted(lost, 'chip')}: {replay_command(number, out)}")


def _log_folder() -> Path:
    return user_state_path("holecard", appauthor=False)


def _save_agent_logs(agent_logs: Collection[AgentLog], out: Path | None) -> None:
    try:
        paths = save_agent_logs(agent_logs, out or _log_folder())
    except OSError:
        paths = save_agent_logs(agent_logs, Path(tempfile.mkdtemp(prefix="holecard-")))
    for agent_log, path in zip(filter(AgentLog.text, agent_logs), paths, strict=True):
        print_note(f"{agent_log.name}'s {'errors' if agent_log.faults else 'prints'} are in {path}")
