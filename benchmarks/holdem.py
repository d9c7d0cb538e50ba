"""Many hold'em tables of six on one process, each making a move every two seconds."""

from argparse import ArgumentParser

from benchmarks import figures
from benchmarks.processes import clients, holecard


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--seconds", type=float, default=15, help="of each repeat")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--pace", type=float, default=2, help="seconds between a table's moves")
    parser.add_argument("--database", help="a PostgreSQL URL to use instead of SQLite; the rooms are left in it")
    flags = parser.parse_args()

    with holecard(database=flags.database) as server, clients() as players:
        players.do("seatHoldem", url=server.url, count=flags.tables)
        with server.measure_cpu() as cpu:
            repeats = [players.do("play", seconds=flags.seconds, pace=flags.pace) for _ in range(flags.repeats)]

    delays = [delay for repeat in repeats for delay in repeat["delays"]]
    deals = len(delays) - sum(repeat["moves"] for repeat in repeats)
    slowest = [figures.percentile(repeat["delays"], 99) for repeat in repeats]
    print(f"{flags.tables:,} hold'em tables of six, a move every {flags.pace:g} s at each table")
    print(f"  Errors             {dict(players.errors) or 'none'}")
    print(f"  A move to all six  {figures.delays(delays)}")
    print(f"  Of those, deals    {deals:,}, each timed with its six proofs and the whole exchange for the shuffle")
    print(f"  99%, by repeat     {figures.spread(slowest, 1, ' ms')}")
    print(f"  Server CPU         {cpu.share_of_core:.0%} of a core, {1000 * cpu.seconds / len(delays):.2f} ms a move")
    figures.target("no errors", not players.errors)
    figures.target("99% within 100 ms", figures.percentile(delays, 99) < 100)


if __name__ == "__main__":
    main()
