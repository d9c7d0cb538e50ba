"""Start-up and the cost of a move, with ten times the stored rooms and ten times a table's history."""

import sqlite3
import tempfile
from argparse import ArgumentParser
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from benchmarks import figures
from benchmarks.processes import Clients, clients, holecard
from holecard.storage.folder import DATABASE

TABLES = 10
ROUNDS_OF_A_COPY = 10


@dataclass
class StoredData:
    data: Path
    players: Clients
    contents: str = ""
    starts: list[float] = field(default_factory=list)
    moves: list[float] = field(default_factory=list)

    def fill(self, rooms: int, rounds: int) -> None:
        """Really play the tables that will be measured, and store copies of one as the other rooms."""
        with holecard(self.data) as server:
            self.players.do("seat", url=server.url, count=TABLES)
            self.players.do("play", rounds=rounds)
            self.players.do("leave")
        with closing(sqlite3.connect(self.data / DATABASE)) as db, db:
            (model,) = db.execute("SELECT min(code) FROM rooms").fetchone()
            copies = [(f"COPY{number}", model) for number in range(rooms - TABLES)]
            columns = "seq, changed, noted, busy, closed, expired, owner, claims, entry, snapshot"
            db.executemany(f"INSERT INTO rooms (code, {columns}) SELECT ?, {columns} FROM rooms WHERE code = ?", copies)
            db.executemany("INSERT INTO members SELECT ?, id, body FROM members WHERE room = ?", copies)
            history = f"SELECT ?, kind, number, body FROM records WHERE room = ? AND number <= {ROUNDS_OF_A_COPY}"
            db.executemany(f"INSERT INTO records {history}", copies)
            (records,) = db.execute("SELECT count(*) FROM records").fetchone()
        megabytes = (self.data / DATABASE).stat().st_size / 1e6
        self.contents = f"{rooms:,} rooms, {records:,} records, {megabytes:,.0f} MB; tables {rounds} rounds old"

    def measure(self, seconds: float) -> None:
        with holecard(self.data) as server:
            self.starts.append(server.start_seconds * 1000)
            self.players.do("comeBack", url=server.url)
            self.moves.append(1e6 / self.players.moves_per_cpu_second(server, seconds))
            self.players.do("leave")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=1000, help="in the smaller house")
    parser.add_argument("--rounds", type=int, default=50, help="already played at its tables")
    parser.add_argument("--seconds", type=float, default=1.5, help="of each repeat")
    parser.add_argument("--repeats", type=int, default=5)
    flags = parser.parse_args()

    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        small, large = (StoredData(scratch / name, stack.enter_context(clients())) for name in ("small", "large"))
        small.fill(flags.rooms, flags.rounds)
        large.fill(10 * flags.rooms, 10 * flags.rounds)
        for stored in (small, large) * flags.repeats:
            stored.measure(flags.seconds)

    print("Ten times the rooms and history")
    for stored in (small, large):
        print(f"  {stored.contents}")
        print(
            f"    start-up {figures.spread(stored.starts, 0, ' ms')}, a move {figures.spread(stored.moves, 0, ' µs')}"
        )
    starts, moves = figures.ratios(large.starts, small.starts), figures.ratios(large.moves, small.moves)
    print(f"  Ratio: start-up {figures.spread(starts, 2, '×')}, a move {figures.spread(moves, 2, '×')}")
    figures.target("both the same to within 15%", max(median(starts), median(moves)) < 1.15)


if __name__ == "__main__":
    main()
