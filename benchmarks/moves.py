"""Blackjack moves per server CPU-second, beside boardgame.io playing the same game in memory, and their bytes."""

import os
import shutil
import subprocess
from argparse import ArgumentParser
from contextlib import ExitStack
from statistics import median

from benchmarks import figures
from benchmarks.processes import NODE, Clients, Server, boardgame, clients, holecard, postgres

PEER, WHOLE, PATCHES, POSTGRES = "boardgame.io", "whole states", "patches", "PostgreSQL"
TARGETS = {PATCHES: 2, WHOLE: 2, POSTGRES: 1}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=3, help="of each repeat")
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--database", help="a PostgreSQL URL to use instead of a new server; the rooms are left in it")
    # The machine's own comes first, since the peer has run faster on Node 20 than on the packaged Node 24.
    parser.add_argument("--node", default=shutil.which("node", path=os.defpath) or NODE, help="to run the peer with")
    parser.add_argument("--warm-up", type=int, default=25, help="rounds at each table, for V8 to compile the peer")
    parser.add_argument("--only", choices=TARGETS, action="append", help="beside the peer")
    flags = parser.parse_args()

    with ExitStack() as stack:

        def start(name: str) -> tuple[Server, Clients]:
            database = (flags.database or stack.enter_context(postgres())) if name == POSTGRES else None
            serving = boardgame(flags.node) if name == PEER else holecard(database=database)
            server, players = stack.enter_context(serving), stack.enter_context(clients())
            players.do("seat", url=server.url, count=flags.tables, peer=name == PEER, patches=name == PATCHES)
            players.do("play", rounds=flags.warm_up if name == PEER else min(flags.warm_up, 3))
            return server, players

        sides = {name: start(name) for name in (PEER, *(flags.only or TARGETS))}
        rates: dict[str, list[float]] = {name: [] for name in sides}
        for _ in range(flags.repeats):
            for name, (server, players) in sides.items():
                rates[name].append(players.moves_per_cpu_second(server, flags.seconds))
        played = []
        for _, players in (sides[name] for name in (WHOLE, PATCHES) if name in sides):
            # The timed play stops in mid-round, and the bytes are counted over whole rounds.
            players.do("play", rounds=1)
            played.append(players.do("play", rounds=3))

    node = subprocess.check_output([flags.node, "--version"], text=True).strip()
    print(f"Hits and stands per server CPU-second, {flags.tables} tables of 6 websocket clients")
    peer = rates.pop(PEER)
    print(f"  {'boardgame.io, in memory':<28} {figures.spread(peer)} on Node {node}")
    for name, rate in rates.items():
        ratios = figures.ratios(rate, peer)
        print(f"  {f'Holecard, {name}':<28} {figures.spread(rate)}. Ratio {figures.spread(ratios, 2, '×')}")
        figures.target(f"at least {TARGETS[name]}×", median(ratios) >= TARGETS[name])
    if len(played) == 2:
        whole, patches = (reply["bytes"] / len(reply["delays"]) for reply in played)
        print(f"Bytes to all six for a hit, a stand or a deal: {whole:,.0f} as whole states, {patches:,.0f} as patches")
        figures.target(f"5× fewer ({whole / patches:.1f}×)", whole >= 5 * patches)


if __name__ == "__main__":
    main()
