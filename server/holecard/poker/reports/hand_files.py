"""Games as the text of hands.jsonl and hands.phhs. A game's number in logs and reports is its line in the first."""

import json
from dataclasses import dataclass, field
from typing import Any

from holecard.poker.engine.record import Record
from holecard.poker.engine.shuffle import SEED_OF_SEAT
from holecard.poker.phh import phh_code, to_phh


@dataclass
class HandText:
    """`seeds` are those of the agents' generators, from `shuffle`. `number` counts through the whole run."""

    lines: bytearray = field(default_factory=bytearray)
    histories: bytearray = field(default_factory=bytearray)

    def add_tournament_game(self, record: Record, seeds: str, number: int, tournament: int | None) -> None:
        """`tournament` is None if there is only one."""
        links = {} if tournament is None else {"tournament": tournament, "overall_number": number}
        self._add({**links, **record.to_dict()}, record, seeds, number)

    def add_league_game(self, record: Record, seeds: str, number: int) -> None:
        self._add({**record.to_dict(), "number": number, "view_number": record.number}, record, seeds, number)

    def _add(self, line: dict[str, Any], record: Record, seeds: str, number: int) -> None:
        for row in line["seats"]:
            row["seed"] = seeds[SEED_OF_SEAT[row["seat"]]]
        self.lines += json.dumps(line).encode() + b"\n"
        if phh_code(record.variant):
            self.histories += to_phh(record._replace(setup=record.setup._replace(number=number))).encode()
