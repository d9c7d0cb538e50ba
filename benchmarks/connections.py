"""The benchmark `tables`, with 20,000 connections, or as many as this machine's limit on open files allows."""

import resource

from benchmarks.tables import main

SEATS = 6
TABLES = 3334

if __name__ == "__main__":
    _, files = resource.getrlimit(resource.RLIMIT_NOFILE)
    # The server keeps a quarter of its files for pages and the database.
    tables = TABLES if files == resource.RLIM_INFINITY else min(TABLES, files * 3 // 4 // SEATS)
    if tables < TABLES:
        print(f"A process may open {files:,} files here (ulimit -Hn), so the server takes {tables:,} full tables.")
    main(tables=tables)
