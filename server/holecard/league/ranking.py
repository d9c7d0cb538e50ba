"""A finished league. `to_dict` is report.json."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

from holecard.agent_files.discovery import Rejected
from holecard.league.contest import Contest
from holecard.league.schedule import Shape
from holecard.league.settings import SKILL, LeagueSettings
from holecard.league.standings import Standing, standings_of
from holecard.sandbox.runner.isolation import Isolation


@dataclass(frozen=True)
class Ranking:
    settings: LeagueSettings
    isolation: Isolation
    shape: Shape
    standings: list[Standing]
    rejected: list[Rejected]
    version: str
    """Of Holecard."""

    def to_dict(self) -> dict[str, Any]:
        return {
            **self.settings.variant.labels(),
            "seed": self.settings.seed,
            "games": self.settings.games,
            "seats": self.shape.seats,
            "deals": self.shape.deals,
            "isolation": self.isolation.value,
            "rank_by": self.settings.rank_by,
            "aliases": self.settings.aliases,
            "version": self.version,
            "standings": [standing.to_dict() for standing in self.standings],
            "rejected": [rejected.to_dict() for rejected in self.rejected],
        }


def rank(contest: Contest, shape: Shape, rejected: list[Rejected], hashes: Mapping[str, str | None]) -> Ranking:
    standings = standings_of(contest.entries.values(), contest.settings.rank_by == SKILL, hashes)
    return Ranking(contest.settings, contest.isolation, shape, standings, rejected, version("holecard"))
