"""A ranking as text."""

from __future__ import annotations

from holecard.arena.league.ranking import Ranking, Standing
from holecard.poker.setup import NO_LIMIT
from holecard.text import counted, pad, printable, width


def ranking_text(ranking: Ranking) -> str:
    rows = [("Rank", "Agent", "Per 100", "95% interval", "Could be", "Plays", "Showdown", "Faults")]
    marks = [" "]
    for standing in ranking.standings:
        rows.append(_row(standing))
        marks.append("~" if standing.ahead_of_next is False else " ")
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    lines = [f"{title(ranking)}: about {counted(ranking.games, 'game')} each, seed {ranking.seed}", ""]
    for (rank, name, *figures), mark in zip(rows, marks, strict=True):
        cells = [figure.rjust(columns) for figure, columns in zip(figures, widths[2:], strict=True)]
        lines.append("  ".join([f"{rank:>{widths[0]}}{mark} {pad(name, widths[1])}", *cells]))
    lines += ["", "Per 100: chips won in 100 games."]
    if "~" in marks:
        lines.append("~ This agent and the next cannot be told apart: the gap may be luck.")
    lines.append(f"Isolation: {ranking.isolation}. {ranking.isolation.summary}")
    if faulty := [one for one in ranking.standings if one.faults]:
        lines += ["", "Faults:", *(f"  {one.agent}: {fault_words(one)}" for one in faulty)]
    if ranking.rejected:
        lines += ["", "Did not play:", *(f"  {one.file}: {one.reason}" for one in ranking.rejected)]
    return "\n".join(map(printable, lines))


def title(ranking: Ranking) -> str:
    return f"{'No-limit' if ranking.game == NO_LIMIT else 'One-chip'} hold'em league"


def span(standing: Standing) -> str:
    best, worst = standing.rank_range
    return str(best) if best == worst else f"{best}-{worst}"


def fault_words(standing: Standing) -> str:
    return f"Retired. {standing.retired_because}" if standing.retired else f"First: {standing.first_fault}"


def _row(standing: Standing) -> tuple[str, str, str, str, str, str, str, str]:
    low, high = standing.interval
    mark = " (retired)" if standing.retired else "" if standing.file else " (built in)"
    return (
        str(standing.rank),
        printable(standing.agent) + mark,
        f"{standing.per_100:+z,.1f}",
        f"{low:+z,.1f} to {high:+z,.1f}",
        span(standing),
        f"{standing.style.plays:.0%}",
        f"{standing.style.showdowns:.0%}",
        f"{standing.faults:,}",
    )
