"""Many tables on one process, each making a move every two seconds."""

from argparse import ArgumentParser

from benchmarks import figures
from benchmarks.processes import clients, holecard


def main(tables: int = 1000, seating: str = "seat", most_kilobytes: int | None = 100) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=tables)
    parser.add_argument("--seconds", type=float, default=15, help="of each repeat")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--pace", type=float, default=2, help="seconds between a table's moves")
    parser.add_argument("--database", help="a PostgreSQL URL to use instead of SQLite; the rooms are left in it")
    flags = parser.parse_args()

    with holecard(database=flags.database) as server, clients() as players:
        empty = server.kilobytes()
        players.do(seating, url=server.url, count=flags.tables, patches=True)
        with server.measure_cpu() as cpu:
            repeats = [
                players.do("play", seconds=flags.seconds, pace=flags.pace)["delays"] for _ in range(flags.repeats)
            ]
        full = server.kilobytes()

    delays = [delay for repeat in repeats for delay in repeat]
    each = (full - empty) / (6 * flags.tables)
    print(f"{flags.tables:,} tables and {6 * flags.tables:,} connections, a move every {flags.pace:g} s at each table")
    print(f"  Errors             {dict(players.errors) or 'none'}")
    print(f"  A move to all six  {figures.delays(delays)}")
    print(f"  99%, by repeat     {figures.spread([figures.percentile(repeat, 99) for repeat in repeats], 1, ' ms')}")
    print(
        f"  Memory             {each:.0f} KB a connection, its share of the room included; {full / 1000:.0f} MB in all"
    )
    print(f"  Server CPU         {cpu.share_of_core:.0%} of a core, {1000 * cpu.seconds / len(delays):.2f} ms a move")
    figures.target("no errors", not players.errors)
    figures.target("99% within 100 ms", figures.percentile(delays, 99) < 100)
    if most_kilobytes:
        figures.target(f"under {most_kilobytes} KB a connection", each < most_kilobytes)


if __name__ == "__main__":
    main()
