"""Rooms open and end, and people come and go, while the server's memory and open files are watched for a leak."""

import time
from argparse import ArgumentParser
from statistics import linear_regression

from benchmarks import figures
from benchmarks.processes import clients, holecard

SAMPLES = 60
# A socket that was never freed would cost about fifty times this, and a room that was never freed several times.
KILOBYTES_A_CONNECTION = 0.5


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--rooms", type=int, default=40, help="in use at any time")
    flags = parser.parse_args()

    print(f"A soak of {flags.minutes:g} minutes, with {flags.rooms} rooms in use at any time", flush=True)
    memory: list[float] = []
    with holecard() as server, clients() as people:
        files = server.process.num_fds()
        people.do("beginRooms", url=server.url, rooms=flags.rooms)
        for sample in range(1, SAMPLES + 1):
            time.sleep(flags.minutes * 60 / SAMPLES)
            memory.append(server.kilobytes())
            if sample % (SAMPLES // 10) == 0:
                minute, megabytes = flags.minutes * sample / SAMPLES, memory[-1] / 1000
                print(
                    f"  Minute {minute:4.1f}  {megabytes:6.1f} MB  {server.process.num_fds():5} open files", flush=True
                )
        counts = people.do("endRooms")
        deadline = time.monotonic() + 90
        while (server.process.num_fds() > files or server.process.children()) and time.monotonic() < deadline:
            time.sleep(1)
        files_after, children = server.process.num_fds(), len(server.process.children())

    # The first half is left out: caches fill, and rooms that people have left stay loaded for a while.
    late = memory[SAMPLES // 2 :]
    growth = linear_regression(range(len(late)), late).slope * len(late)
    each = growth / (counts["connections"] / 2)
    print(f"  In all       {counts['rooms']:,} rooms, {counts['connections']:,} connections, {counts['moves']:,} moves")
    print(f"  Errors       {dict(people.errors) or 'none'}")
    print(f"  Second half  {growth / 1000:+.1f} MB, or {each * 1000:+.0f} bytes for each connection that came and went")
    print(f"  Afterwards   {files_after} open files ({files} at the start), {children} child processes")
    tidy = files_after <= files and not children
    figures.target("no errors and no leak", not people.errors and each < KILOBYTES_A_CONNECTION and tidy)


if __name__ == "__main__":
    main()
