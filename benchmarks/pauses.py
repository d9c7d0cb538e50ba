"""The longest pause of a node with many tables, while other rooms come and go."""

from argparse import ArgumentParser

from benchmarks import figures
from benchmarks.processes import clients, holecard

# Until Node has compiled the clients, they take the server's core too, and arrive in a rush.
WARM_UP_SECONDS = 5


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--rate", type=float, default=40, help="rooms that open and close each second")
    flags = parser.parse_args()
    print(
        f"A move to all six, beside {flags.tables:,} tables in play and {flags.rate:g} rooms a second that come and go"
    )
    # One more table moves every 10 ms, from a process of its own. A pause shows as its slowest move.
    with holecard() as server, clients() as players, clients() as visitors, clients() as probe:
        players.do("seat", url=server.url, count=flags.tables)
        probe.do("seat", url=server.url, count=1)
        players.begin("play", seconds=WARM_UP_SECONDS + flags.seconds, pace=2)
        visitors.begin("passThrough", url=server.url, seconds=WARM_UP_SECONDS + flags.seconds, rate=flags.rate)
        probe.do("play", seconds=WARM_UP_SECONDS, pace=0.01)
        with server.measure_cpu() as cpu:
            delays = probe.do("play", seconds=flags.seconds, pace=0.01)["delays"]
        players.finish("play")
        rooms = visitors.finish("pass through")["rooms"]
    errors = dict(players.errors + visitors.errors + probe.errors) or "none"
    print(f"  {figures.delays(delays)}; {cpu.share_of_core:.0%} of a core; {rooms:,} rooms; errors: {errors}")
    figures.target("the longest under 50 ms", max(delays) < 50)


if __name__ == "__main__":
    main()
