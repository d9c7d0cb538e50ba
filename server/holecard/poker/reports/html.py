"""report.html."""

from holecard.poker.report import Report
from holecard.poker.reports.chart import chart
from holecard.poker.reports.page import render
from holecard.poker.setup import ROUNDS
from holecard.text import counted, listed


def report_html(report: Report, *, finished: bool = True, isolation: str = "") -> str:
    """The page. `isolation` is a sentence on how the agents were kept apart; without one, its name is shown."""
    return render(
        "tournament.html",
        report=report,
        outcome=_outcome(report, finished),
        start=next(iter(report.series.chips.values()))[0],
        chart=chart(report),
        rounds=ROUNDS,
        isolation=isolation,
    )


def _outcome(report: Report, finished: bool) -> str:
    if not report.games:
        return "No game has been played yet."
    first = [standing for standing in report.standings if standing.rank == 1]
    verbs = ("wins", "share first place") if finished else ("leads", "share the lead")
    names = listed([standing.agent for standing in first])
    return (
        f"{names} {verbs[len(first) > 1]} with {counted(first[0].chips, 'chip')} after {counted(report.games, 'game')}."
    )
