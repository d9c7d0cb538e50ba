"""What anyone may read of a stored tournament: the games shown so far, and no card that is still hidden."""

from collections.abc import Iterator
from typing import Any

import msgspec

from holecard.arena.runner.isolation import Isolation
from holecard.errors import HolecardError
from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import NO_LIMIT
from holecard.poker.phh import to_phh
from holecard.poker.tournament.standings import IN_PROCESS, Report
from holecard.rooms.archive import Archive
from holecard.rooms.tournament import game_store
from holecard.rooms.tournament.frames.frame import Frame
from holecard.rooms.tournament.replays import Replays
from holecard.rooms.tournament.saved import DONE, Saved
from holecard.rooms.tournament.worker import messages

# An error's text may quote the agent's cards.
_KEPT_BACK = "The details are kept back until the tournament is done."
_PHH_RUN = 20


class Results:
    def __init__(self, archive: Archive) -> None:
        self.code = archive.code
        self._read = archive.history
        self._saved = msgspec.json.decode(archive.table, type=Saved)
        self.played = self._saved.played
        self.done = self._saved.phase == DONE

    def report(self) -> Report:
        stored = self._read(game_store.REPORT, 0, 1)
        report = (
            Report.from_dict(msgspec.json.decode(stored[0].body)) if stored else self._saved.terms.master().report()
        )
        if self._saved.hidden:
            report = report._replace(faults=tuple(fault._replace(message=_KEPT_BACK) for fault in report.faults))
        return report._replace(seed=self._saved.public_seed)

    def isolation(self, report: Report) -> str:
        """A sentence on how agent files were kept apart, if there were any."""
        return "" if report.isolation == IN_PROCESS else Isolation(report.isolation).summary

    def games(self, after: int = 0, limit: int | None = None) -> Iterator[list[bytes]]:
        """Lines of hands.jsonl, a hundred at most at a time."""
        for lines in game_store.games(
            self._read, after, self.played if limit is None else min(self.played, after + limit)
        ):
            yield [_as_seen_at_the_table(line) for line in lines] if self._saved.hidden else lines

    def hand_histories(self) -> Iterator[bytes]:
        """The games in PHH, a few at a time."""
        if self._saved.terms.options.variant != NO_LIMIT:
            raise HolecardError("unknown_file", "Only no-limit games can be written as PHH. Take hands.jsonl.")
        if self._saved.hidden:
            raise HolecardError("hidden", "hands.phhs has every hole card, so it is kept back until the end.")
        runs = (lines[start : start + _PHH_RUN] for lines in self.games() for start in range(0, len(lines), _PHH_RUN))
        return ("".join(to_phh(Record.from_dict(msgspec.json.decode(line))) for line in run).encode() for run in runs)

    def replay(self, number: int, replays: Replays) -> tuple[bytes, list[Frame]]:
        """One game's line, and its frames."""
        if not 1 <= number <= self.played:
            raise HolecardError("unknown_game", f"This tournament has shown {self.played:,} games, and not that one.")
        [[line]] = game_store.games(self._read, number - 1, number)
        hidden = self._saved.hidden
        frames = replays.film(messages.Replay(line, self._saved.scores.by_seat(), hidden))
        return _as_seen_at_the_table(line) if hidden else line, frames


def _as_seen_at_the_table(line: bytes) -> bytes:
    game: dict[str, Any] = msgspec.json.decode(line)
    showing = game["pots"][0]["seats"] if game["showdown"] else ()
    game["seats"] = [seat if seat["seat"] in showing else {**seat, "cards": [None, None]} for seat in game["seats"]]
    game["faults"] = [{**fault, "message": _KEPT_BACK} for fault in game["faults"]]
    return msgspec.json.encode(game)
