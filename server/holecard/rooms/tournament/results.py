"""What may be read of a stored tournament: the games shown so far, and no card that is still hidden."""

import io
import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator

import msgspec

from holecard.errors import HolecardError
from holecard.poker.engine.record import Record
from holecard.poker.faults import PRIVATE_FAULT
from holecard.poker.frames.frame import Frame
from holecard.poker.frames.public_game import KEPT_BACK, public_game
from holecard.poker.phh import phh_code, to_phh
from holecard.poker.tournament.standings import IN_PROCESS, Report
from holecard.poker.variants import MOST_PLAYERS
from holecard.rooms.agents.hand_ins import is_hand_in
from holecard.rooms.replays import Replays
from holecard.rooms.saved_room import SavedRoom
from holecard.rooms.tournament import game_store, item_kinds
from holecard.rooms.tournament.saved import DONE, Saved
from holecard.sandbox.runner.isolation import Isolation
from holecard.text import printable_lines

_PHH_GAMES_AT_ONCE = 20


class Results:
    """The text of an agent file's faults can quote the file, so it is given only `for_teacher`."""

    def __init__(self, room: SavedRoom, *, for_teacher: bool = False) -> None:
        self.code = room.code
        self._read = room.history
        self._saved = msgspec.json.decode(room.table, type=Saved)
        self.played = self._saved.played
        self.ended_early = self._saved.ended_early
        self.complete = self._saved.phase == DONE and not self.ended_early
        self.plan = self._saved.plan
        self._for_teacher = for_teacher
        seats = () if for_teacher else self.plan.file_seats
        self._private = {seat: self._saved.frame.seats[seat].agent for seat in seats}

    def report(self) -> Report:
        items = self._read(item_kinds.REPORT, 0, 1)
        stored = Report.from_dict(msgspec.json.decode(items[0].body)) if items else self.plan.master().report()
        faults = tuple(
            fault._replace(message=PRIVATE_FAULT) if fault.agent in self._private.values() else fault
            for fault in stored.faults
        )
        if self._saved.hidden:
            faults = tuple(fault._replace(message=KEPT_BACK) for fault in faults)
        return Report(
            variant=stored.variant,
            seed=self._saved.public_seed,
            games=stored.games,
            standings=stored.standings,
            faults=faults,
            isolation=stored.isolation,
            series=stored.series,
            biggest_losses=stored.biggest_losses,
        )

    def downloads(self) -> list[str]:
        files = ["report.html", "standings.csv", "report.json", "hands.jsonl"]
        if phh_code(self.plan.options.played) and not self._saved.hidden:
            files.append("hands.phhs")
        if self._for_teacher and self.plan.files:
            files.append("agent-logs.zip")
        return files

    def opponents(self) -> list[str]:
        """The agents that can be seated at another table, best first, under their names in /api/agents."""
        lineup = self.plan.options.lineup
        handed_in = [seat for seat, (_, file) in self.plan.file_seats.items() if is_hand_in(file)]
        return [
            # A built-in agent that filled a seat has a number after its name if that was taken.
            lineup[score.seat] if score.seat < len(lineup) else score.agent.partition(" ")[0]
            for score in self._saved.scores.standings
            if score.seat not in self.plan.remote_seats and score.seat not in handed_in
        ]

    def isolation(self, report: Report) -> str:
        """A sentence on how agent files were kept apart, if there were any."""
        return "" if report.isolation == IN_PROCESS else Isolation(report.isolation).summary

    def games(self, after: int = 0, limit: int | None = None) -> Iterator[list[bytes]]:
        """Lines of hands.jsonl, a hundred at most at a time."""
        last = self.played if limit is None else min(self.played, after + limit)
        for lines in game_store.games(self._read, after, last):
            yield list(map(self._public, lines))

    def hand_histories(self) -> Iterator[bytes]:
        """The games in PHH, a few at a time."""
        if not phh_code(variant := self.plan.options.played):
            raise HolecardError("unknown_file", f"PHH has no variant for {variant.title}. Take hands.jsonl.")
        if self._saved.hidden:
            raise HolecardError("hidden", "hands.phhs has every hole card, so it is kept back until the end.")
        size = _PHH_GAMES_AT_ONCE
        runs = (lines[start : start + size] for lines in self.games() for start in range(0, len(lines), size))
        return ("".join(to_phh(Record.from_dict(msgspec.json.decode(line))) for line in run).encode() for run in runs)

    def replay(self, number: int, replays: Replays) -> tuple[bytes, list[Frame]]:
        """One game's line, and its frames."""
        if not 1 <= number <= self.played:
            raise HolecardError("unknown_game", f"This tournament has shown {self.played:,} games, and not that one.")
        [[line]] = game_store.games(self._read, number - 1, number)
        seats = self._saved.scores.seats_before(number)
        return self._public(line), replays.frames(line, seats, hidden=self._saved.hidden)

    def _public(self, line: bytes) -> bytes:
        if self._saved.hidden:
            return msgspec.json.encode(public_game(msgspec.json.decode(line)))
        if not self._private or b'"faults":[]' in line:
            return line
        game = msgspec.json.decode(line)
        for fault in game["faults"]:
            if fault["seat"] in self._private:
                fault["message"] = PRIVATE_FAULT
        return msgspec.json.encode(game)

    def agent_logs(self) -> bytes:
        """A zip with a file for each seat that an agent file plays."""
        texts: defaultdict[int, list[str]] = defaultdict(list)
        for kind in (item_kinds.AGENT_LOG, item_kinds.LOAD_FAILURE):
            for item in self._read(kind, 0, MOST_PLAYERS):
                texts[item.number - 1].append(zlib.decompress(item.body).decode())
        zipped = io.BytesIO()
        with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as files:
            for seat in self.plan.file_seats:
                name = re.sub(r"[^\w -]", "_", self._saved.frame.seats[seat].agent)[:60]
                text = "\n".join(texts[seat]) or "It printed nothing, and made no fault.\n"
                files.writestr(f"{seat + 1}-{name}.log", printable_lines(text))
        return zipped.getvalue()
