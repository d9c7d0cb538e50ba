"""report.html."""

from holecard.poker.reports.chart import Track, chart
from holecard.poker.reports.page import render
from holecard.poker.tournament.repeats import Summary
from holecard.poker.tournament.standings import Report
from holecard.text import counted, listed


def report_html(
    report: Report | Summary,
    *,
    finished: bool = True,
    isolation: str = "",
    planned_games: int | None = None,
    hands_file: str = "hands.jsonl",
) -> str:
    """The page. `isolation` is a sentence on how the agents were kept apart; without one, its name is shown.

    `planned_games` is given for a tournament that was ended early, which has no winner. `hands_file` is the name under
    which the reader has the games.
    """
    chips = report.series.chips
    if isinstance(report, Summary):
        template, count = "repeats.html", len(report.tournaments)
        tracks = [Track(t.agent, t.rank, t.seat, [c / count for c in chips[t.agent]]) for t in report.standings]
        outcome = (
            f"{_first(report, 'comes first', 'share first place')}, with {tracks[0].chips[-1]:,.1f} chips on average."
        )
    else:
        template = "tournament.html"
        tracks = [Track(s.agent, s.rank, s.seat, chips[s.agent], s.out_after) for s in report.standings]
        outcome = _outcome(report, finished) if planned_games is None else _ended_early(report, planned_games)
    return render(
        template,
        report=report,
        outcome=outcome,
        start=round(tracks[0].chips[0]),
        chart=chart(report.series.games, tracks),
        rounds=report.variant.rounds,
        losses={row.agent: report.biggest_losses.get(row.agent) for row in report.standings},
        isolation=isolation,
        hands_file=hands_file,
    )


def _outcome(report: Report, finished: bool) -> str:
    if not report.games:
        return "No game has been played yet."
    who = _first(report, "wins", "share first place") if finished else _first(report, "leads", "share the lead")
    return f"{who} with {counted(report.standings[0].chips, 'chip')} after {counted(report.games, 'game')}."


def _ended_early(report: Report, planned_games: int) -> str:
    ended = f"Ended early, after {report.games:,} of {counted(planned_games, 'game')}."
    ahead = f"{_first(report, 'was ahead', 'shared the lead')} with {counted(report.standings[0].chips, 'chip')}."
    return f"{ended} {ahead}" if report.games else ended


def _first(report: Report | Summary, alone: str, together: str) -> str:
    names = [standing.agent for standing in report.standings if standing.rank == 1]
    return f"{listed(names)} {alone if len(names) == 1 else together}"
