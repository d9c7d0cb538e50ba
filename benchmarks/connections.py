"""The benchmark `tables`, with 20,000 connections."""

from benchmarks.tables import main

if __name__ == "__main__":
    main(tables=3334)
