"""A ranking as text."""

from __future__ import annotations

from holecard.arena.league.ranking import Ranking, Standing
from holecard.poker.engine.setup import NO_LIMIT
from holecard.text import counted, printable, table


def ranking_text(ranking: Ranking) -> str:
    rows = [("Rank", "Agent", "Per 100", "95% interval", "Could be", "Plays", "Showdown", "Faults")]
    rows += map(_row, ranking.standings)
    lines = [f"{title(ranking)}: about {counted(ranking.games, 'game')} each, seed {ranking.seed}", ""]
    lines += [*table(rows, left=(1,)).split("\n"), "", "Per 100: chips won in 100 games."]
    if any(one.ahead_of_next is False for one in ranking.standings):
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
        f"{'~ ' if standing.ahead_of_next is False else ''}{standing.rank}",
        standing.agent + mark,
        f"{standing.per_100:+z,.1f}",
        f"{low:+z,.1f} to {high:+z,.1f}",
        span(standing),
        f"{standing.style.plays:.0%}",
        f"{standing.style.showdowns:.0%}",
        f"{standing.faults:,}",
    )
