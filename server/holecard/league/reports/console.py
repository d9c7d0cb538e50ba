"""A ranking as text."""

from holecard.league.ranking import Ranking
from holecard.league.settings import SKILL
from holecard.league.standings import Standing
from holecard.text import counted, printable, table

_HEADINGS = (
    *("Rank", "Agent", "Per 100", "95% interval", "Could be", "Plays", "Showdown", "Faults"),
    *("Skill", "Skill interval", "Luck"),
)


def ranking_text(ranking: Ranking, terminal_width: int | None = None) -> str:
    """In a terminal that is too narrow, the least needed columns are left out. Without a width, all are there."""
    settings = ranking.settings
    # With the seed, a student could work out who has which alias.
    seed = "" if settings.aliases else f", seed {settings.seed}"
    lines = [f"{title(ranking)}: about {counted(settings.games, 'game')} each{seed}", ""]
    lines += [*_table(ranking, terminal_width), ""]
    lines.append("Per 100: chips won in 100 games. Skill: the same, less the luck of the cards.")
    lines.append(f"Ranked by {settings.rank_by}.")
    if any(one.ahead_of_next is False for one in ranking.standings):
        lines.append("~ This agent and the next cannot be told apart: the gap may be luck.")
    lines.append(f"Isolation: {ranking.isolation}. {ranking.isolation.summary}")
    if faulty := [one for one in ranking.standings if one.faults]:
        lines += ["", "Faults:", *(f"  {one.agent}: {fault_words(one)}" for one in faulty)]
    if ranking.rejected:
        lines += ["", "Did not play:", *(f"  {one.file}: {one.reason}" for one in ranking.rejected)]
    return "\n".join(map(printable, lines))


def title(ranking: Ranking) -> str:
    return f"{ranking.settings.variant.title} league"


def rank_range(standing: Standing) -> str:
    best, worst = standing.rank_range
    return str(best) if best == worst else f"{best}-{worst}"


def fault_words(standing: Standing) -> str:
    return f"Retired. {standing.retired_because}" if standing.retired else f"First: {standing.first_fault}"


def _table(ranking: Ranking, terminal_width: int | None) -> list[str]:
    rows = [_HEADINGS, *map(_row, ranking.standings)]
    other_interval = "95% interval" if ranking.settings.rank_by == SKILL else "Skill interval"
    for left_out in ((), ("Plays", "Showdown"), ("Plays", "Showdown", "Faults", other_interval)):
        kept = [column for column, heading in enumerate(_HEADINGS) if heading not in left_out]
        lines = table([[row[column] for column in kept] for row in rows], left=(1,)).split("\n")
        if terminal_width is None or len(lines[0]) <= terminal_width:
            break
    return lines


def _row(standing: Standing) -> tuple[str, ...]:
    mark = " (retired)" if standing.retired else "" if standing.file else " (built in)"
    return (
        f"{'~ ' if standing.ahead_of_next is False else ''}{standing.rank}",
        standing.agent + mark,
        f"{standing.per_100:+z,.1f}",
        "{:+z,.1f} to {:+z,.1f}".format(*standing.interval),
        rank_range(standing),
        f"{standing.style.plays:.0%}",
        f"{standing.style.showdowns:.0%}",
        f"{standing.faults:,}",
        f"{standing.skill:+z,.1f}",
        "{:+z,.1f} to {:+z,.1f}".format(*standing.skill_interval),
        f"{standing.luck:+z,.1f}",
    )
