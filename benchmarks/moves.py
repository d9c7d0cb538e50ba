"""Blackjack moves per server CPU-second, beside boardgame.io playing the same game in memory."""

import os
import shutil
import subprocess
from argparse import ArgumentParser
from statistics import median

from benchmarks import figures
from benchmarks.processes import NODE, boardgame, crowd, holecard


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=3, help="of each repeat")
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--database", help="a PostgreSQL URL to use instead of SQLite; the rooms are left in it")
    # The machine's own comes first, since the peer has run faster on Node 20 than on the packaged Node 24.
    parser.add_argument("--node", default=shutil.which("node", path=os.defpath) or NODE, help="to run the peer with")
    parser.add_argument("--warm-up", type=int, default=25, help="rounds at each table, for V8 to compile the peer")
    flags = parser.parse_args()

    ours: list[float] = []
    theirs: list[float] = []
    with (
        holecard(database=flags.database) as server,
        boardgame(flags.node) as peer,
        crowd() as players,
        crowd() as rivals,
    ):
        players.do("seat", url=server.url, count=flags.tables)
        rivals.do("seat", url=peer.url, count=flags.tables, peer=True)
        rivals.do("play", rounds=flags.warm_up)
        players.do("play", rounds=flags.warm_up)
        for _ in range(flags.repeats):
            ours.append(players.moves_per_cpu_second(server, flags.seconds))
            theirs.append(rivals.moves_per_cpu_second(peer, flags.seconds))

    ratios = figures.ratios(ours, theirs)
    node = subprocess.check_output([flags.node, "--version"], text=True).strip()
    print(f"Hits and stands per server CPU-second, {flags.tables} tables of 6 websocket clients")
    print(f"  Holecard, every move stored  {figures.spread(ours)}")
    print(f"  boardgame.io, in memory      {figures.spread(theirs)} on Node {node}")
    print(f"  Ratio                        {figures.spread(ratios, 2, '×')}")
    figures.target("at least 1×", median(ratios) >= 1)


if __name__ == "__main__":
    main()
