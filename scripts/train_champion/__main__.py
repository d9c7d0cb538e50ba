"""Train Champion's heads-up strategy by self-play, and write it into the package."""

import time
from argparse import ArgumentParser
from pathlib import Path

from holecard.poker.agents.champion.strategy import STRATEGY_FILE, encode
from scripts.train_champion.cfr import train

MILLIONS_OF_DEALS = {100: 32, 55: 7, 30: 4, 18: 3, 12: 2, 8: 2, 5: 1, 3: 1}
"""By stack depth in big blinds. Most go to 100, the depth of a league and of a new table."""


def main() -> None:
    parser = ArgumentParser(prog="python -m scripts.train_champion", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of deals")
    parser.add_argument("--out", type=Path, default=STRATEGY_FILE)
    options = parser.parse_args()
    trees = {}
    for depth, millions in MILLIONS_OF_DEALS.items():
        deals = round(millions * 1e6 * options.scale)
        trees[depth] = train(depth, deals, options.seed)
        print(f"{depth:3} big blinds: {deals:,} deals, {time.process_time():.0f} CPU-seconds so far", flush=True)
    size = options.out.write_bytes(encode(trees))
    print(f"Wrote {size:,} bytes to {options.out}")


if __name__ == "__main__":
    main()
