"""A finished league. `to_dict` is report.json."""

from dataclasses import dataclass
from typing import Any

from holecard.agent_files.discovery import Rejected
from holecard.league.schedule import Shape
from holecard.league.settings import LeagueSettings
from holecard.league.standings import Standing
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
