"""The benchmark `tables`, with hold'em tables. A deal is timed with its six proofs and the exchange for the shuffle."""

from benchmarks.tables import main

if __name__ == "__main__":
    main(tables=300, seating="seatHoldem", most_kilobytes=None)
