"""Runs a whole league, for the command and for a server's worker alike. Nothing here prints."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from importlib.metadata import version
from pathlib import Path
from random import Random

from holecard.agent_files.agent_files import AgentFiles
from holecard.agent_files.discovery import Discovery, Rejected
from holecard.errors import HolecardError
from holecard.league import schedule
from holecard.league.choices import Choices
from holecard.league.contest import Contest, Progress, Seating, no_progress
from holecard.league.pools.pool import Pool
from holecard.league.ranking import Ranking
from holecard.league.settings import SKILL, LeagueSettings
from holecard.league.standings import standings_of
from holecard.league.students.aliases import anonymous, save_under_aliases, with_aliases
from holecard.league.students.gradebook import gradebook_csv
from holecard.league.students.hand_ins import HandIn, hand_ins_of
from holecard.league.students.roster import Roster
from holecard.poker.agents import BUILT_IN
from holecard.poker.engine.record import Record
from holecard.poker.reports.folder import OutFolder
from holecard.poker.tournament.seating import numbered
from holecard.sandbox.runner.agent_log import AgentLog, save_agent_logs

HANDOUT = "handout.html"


@dataclass(frozen=True)
class LeagueResult:
    ranking: Ranking
    """With aliases, it holds no student's name, file or error."""
    hand_ins: list[HandIn]
    """Each with its alias and, if it did not play, the reason."""
    gradebook: str
    """The text of standings.csv."""
    agent_logs: list[AgentLog]
    lost_games: dict[int, Record]
    """The games of everyone's biggest losses, by number."""
    choices: dict[str, Choices]
    """Empty without `keep_choices`."""


def run_league(
    discovery: Discovery,
    settings: LeagueSettings,
    pool: Pool,
    *,
    built_ins: Sequence[str] = (),
    roster: Roster | None = None,
    out: Path | None = None,
    progress: Progress = no_progress,
    keep_choices: bool = False,
) -> LeagueResult:
    """Try out every entry, play those that pass, and rank them. With `out`, also write the files there."""
    if not discovery.entries and len(built_ins) < 2:
        raise no_agents(discovery.rejected)
    hand_ins = with_aliases(hand_ins_of(discovery), settings.seed_for("aliases"), in_play=settings.aliases)
    with ExitStack() as stack:
        folder = stack.enter_context(closing(OutFolder(out, settings.variant, keep_earlier=True))) if out else None
        contest = Contest(settings, pool, progress)
        _fill(contest, [replace(one.entry, name=one.plays_as) for one in hand_ins if one.entry], built_ins)
        reasons = {failed.entry.name: failed.reason for failed in contest.failed}
        hand_ins = [replace(one, reason=reasons.get(one.plays_as)) if one.entry else one for one in hand_ins]
        rejected = [*discovery.rejected, *(Rejected(failed.entry.file, failed.reason) for failed in contest.failed)]
        rejected.sort(key=lambda one: one.file.casefold())
        if len(contest.failed) == len(discovery.entries) > 0:
            raise no_agents(rejected)

        names = list(contest.entries)
        shape = schedule.shape(settings.games, min(settings.seats, len(names)), settings.deals)
        tables = schedule.tables(names, shape.seats, shape.blocks, Random(settings.seed_for("tables")))
        seatings = [Seating(*table) for table in enumerate(tables)]
        choices = {name: Choices() for name in names if keep_choices}
        for outcome in contest.play(seatings, shape.deals, folder is not None, keep_choices):
            for name, own in outcome.choices.items():
                choices[name].add(own)
            if folder:
                folder.add(outcome.hands)

        hashes = {one.plays_as: one.sha256 for one in hand_ins if not one.reason}
        standings = standings_of(contest.entries.values(), settings.rank_by == SKILL, hashes)
        ranking = Ranking(settings, contest.isolation, shape, standings, rejected, version("holecard"))
        result = LeagueResult(
            anonymous(ranking, hand_ins) if settings.aliases else ranking,
            hand_ins,
            gradebook_csv(ranking, hand_ins, roster or Roster()),
            [one.agent_log for one in contest.entries.values()] + [one.agent_log for one in contest.failed],
            {number: game for one in contest.entries.values() for number, game in one.score.lost_games.items()},
            choices,
        )
        if out and folder:
            # Imported here, because Jinja takes a while to load and most leagues write no page.
            from holecard.league.reports.page import ranking_html

            folder.finish(result.ranking.to_dict(), ranking_html(result.ranking), result.gradebook, indent=2)
            (out / HANDOUT).write_text(ranking_html(anonymous(ranking, hand_ins)), encoding="utf-8")
            save_agent_logs(result.agent_logs, out)
            save_under_aliases(hand_ins, out)
    return result


def _fill(contest: Contest, entries: list[AgentFiles], built_ins: Sequence[str]) -> None:
    """Admit the entries that work, and add the built-in agents, just as if the other entries had not been there."""

    def opponents() -> Sequence[str]:
        return built_ins or (list(BUILT_IN) if len(entries) == 1 else [])

    tried_at = 0
    # If those that fail leave a smaller table, the others are tried again at the table that they will really have.
    while entries and (seats := min(contest.settings.seats, len(entries) + len(opponents()))) != tried_at:
        contest.admit(entries, tried_at := seats)
        entries = [entry for entry in entries if entry.name in contest.entries]
    names = numbered([*contest.entries, *opponents()])[len(entries) :]
    for name, agent in zip(names, opponents(), strict=True):
        contest.add_built_in(name, agent)


def no_agents(rejected: Sequence[Rejected]) -> HolecardError:
    likeliest = min(rejected, key=lambda one: one.stray, default=None)
    example = f" {likeliest.file}: {likeliest.reason} Run `holecard check` to see every file." if likeliest else ""
    return HolecardError("no_agents", f"There is no agent here that can play.{example}")
