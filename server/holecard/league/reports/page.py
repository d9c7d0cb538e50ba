"""A league's report.html."""

from pathlib import Path

from holecard.league.ranking import Ranking
from holecard.league.reports import console
from holecard.league.settings import SKILL
from holecard.league.standings import Standing
from holecard.poker.reports.page import render
from holecard.poker.variants import Variant


def ranking_html(ranking: Ranking) -> str:
    standings, variant = ranking.standings, ranking.settings.variant
    by_skill = ranking.settings.rank_by == SKILL
    bounds = [bound for one in standings for bound in (one.skill_interval if by_skill else one.interval)]
    low, high = min(0, *bounds), max(0, *bounds)
    results = sorted(abs(result["per_100"]) for one in standings for result in one.against.values())
    # Not the largest result: one very uneven pair would make all the other cells pale.
    strong = results[len(results) * 9 // 10] or 1

    def along(chips: float) -> str:
        return f"{100 * (chips - low) / (high - low) if high > low else 50:.2f}%"

    return render(
        "league.html",
        Path(__file__).with_name("templates"),
        ranking=ranking,
        standings=standings,
        name=console.title(ranking),
        variant=variant,
        leaders=[one for one in standings if one.rank_range[0] == 1],
        by_skill=by_skill,
        aliases=ranking.settings.aliases,
        losses={one.agent: one.biggest_losses for one in standings},
        along=along,
        shade=lambda chips: min(4, round(4 * abs(chips) / strong)),
        decimals=0 if strong >= 20 else 1,
        rank_range=lambda one: console.rank_range(one).replace("-", "–"),
        fault_words=console.fault_words,
        style_words=lambda one: _style_words(one, variant),
    )


def _style_words(standing: Standing, variant: Variant) -> str:
    plays, showdowns = standing.style.plays or 0, standing.style.showdowns or 0
    if not plays:
        return "never plays"
    choice = "tight" if plays < 0.25 else "loose" if plays > 0.5 else "selective"
    if variant.betting.can_raise:
        return f"{choice}, {'aggressive' if (standing.style.raises or 0) >= 0.15 else 'passive'}"
    return f"{choice}, {'often goes to showdown' if showdowns >= 0.6 * plays else 'often folds later'}"
