"""What a league leaves in its --out folder: a page to hand out, a sheet for the gradebook, and every hand."""

from __future__ import annotations

import json
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

from holecard.arena.league import console
from holecard.arena.league.block import STACKS, Outcome
from holecard.arena.league.ranking import Ranking, Standing
from holecard.arena.runner.agent_log import AgentLog, save_agent_logs
from holecard.poker.engine.setup import NO_LIMIT
from holecard.poker.reports.page import render
from holecard.poker.reports.spreadsheet import spreadsheet

_COLUMNS = "rank agent per_100 low high best_rank worst_rank games faults retired file note"


class ReportFiles:
    """An earlier league's files stay as they are until this one has finished."""

    def __init__(self, folder: Path, game: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        names = ("hands.jsonl", "hands.phhs") if game == NO_LIMIT else ("hands.jsonl",)
        self._drafts: dict[str, BinaryIO] = {name: self._draft(name).open("wb") for name in names}

    def add(self, outcome: Outcome) -> None:
        for draft, data in zip(self._drafts.values(), (outcome.hands, outcome.histories), strict=False):
            draft.write(data)

    def finish(self, ranking: Ranking, agent_logs: Iterable[AgentLog]) -> None:
        (self._folder / "hands.phhs").unlink(missing_ok=True)
        for name, draft in self._drafts.items():
            draft.close()
            self._draft(name).replace(self._folder / name)
        for name, text in (
            ("report.json", json.dumps(ranking.to_dict(), indent=2) + "\n"),
            ("report.html", ranking_html(ranking)),
            ("standings.csv", ranking_csv(ranking)),
        ):
            (self._folder / name).write_text(text, encoding="utf-8", errors="replace", newline="")
        save_agent_logs(agent_logs, self._folder)

    def close(self) -> None:
        for name, draft in self._drafts.items():
            draft.close()
            self._draft(name).unlink(missing_ok=True)

    def _draft(self, name: str) -> Path:
        return self._folder / f".{name}.draft"


def ranking_csv(ranking: Ranking) -> str:
    rows = [
        (
            *(one.rank, one.agent, one.per_100, *one.interval, *one.rank_range, one.games, one.faults),
            *("yes" if one.retired else "no", one.file or "", one.retired_because or one.first_fault or ""),
        )
        for one in ranking.standings
    ]
    return spreadsheet(_COLUMNS.split(), rows)


def ranking_html(ranking: Ranking) -> str:
    standings = ranking.standings
    low = min(0, *(one.interval[0] for one in standings))
    high = max(0, *(one.interval[1] for one in standings))
    results = sorted(abs(result["per_100"]) for one in standings for result in one.against.values())
    # One lopsided pair should not wash the colour out of all the others.
    strong = results[len(results) * 9 // 10] or 1

    def along(chips: float) -> str:
        return f"{100 * (chips - low) / (high - low) if high > low else 50:.2f}%"

    return render(
        "league.html",
        Path(__file__).with_name("templates"),
        ranking=ranking,
        standings=standings,
        name=console.title(ranking),
        no_limit=ranking.game == NO_LIMIT,
        stack=STACKS[ranking.game],
        leaders=[one for one in standings if one.rank_range[0] == 1],
        along=along,
        shade=lambda chips: min(4, round(4 * abs(chips) / strong)),
        decimals=0 if strong >= 20 else 1,
        span=lambda one: console.span(one).replace("-", "–"),
        fault_words=console.fault_words,
        manner=lambda one: _manner(one, ranking.game),
    )


def _manner(standing: Standing, game: str) -> str:
    plays, showdowns = standing.style.plays or 0, standing.style.showdowns or 0
    if not plays:
        return "never plays"
    choice = "tight" if plays < 0.25 else "loose" if plays > 0.5 else "selective"
    if game == NO_LIMIT:
        return f"{choice}, {'aggressive' if (standing.style.raises or 0) >= 0.15 else 'passive'}"
    return f"{choice}, {'holds on' if showdowns >= 0.6 * plays else 'lets go'}"
