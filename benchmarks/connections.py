"""The benchmark `tables`, with 20,000 connections, or as many as this machine's limit on open files allows."""

import resource

from benchmarks.tables import main

WANTED = 20_000
SEATS = 6

if __name__ == "__main__":
    _, files = resource.getrlimit(resource.RLIMIT_NOFILE)
    # The server keeps a quarter of its files for pages and the database.
    allowed = WANTED if files == resource.RLIM_INFINITY else min(WANTED, files * 3 // 4)
    if allowed < WANTED:
        print(f"A process may open {files:,} files here (ulimit -Hn), so the server takes {allowed:,} connections.")
    main(tables=allowed // SEATS)
