"""Rewrite the table of starting hands' equities: `python scripts/preflop_table.py`. It takes a few minutes."""

from itertools import combinations

from holecard.cards import CARDS
from holecard.poker.odds.preflop import TABLE, starting_hand
from holecard.poker.odds.sampling import MOST_OPPONENTS
from holecard.poker.odds.shares import dealt_equity
from holecard.poker.variants import NO_LIMIT

DEALS = 200_000


def main() -> None:
    hands = {starting_hand(cards): cards for cards in combinations(reversed(CARDS), 2)}
    fields = range(1, MOST_OPPONENTS + 1)
    lines = [",".join(["hand", *map(str, fields)])]
    for name, cards in hands.items():
        ids = tuple(card.id for card in cards)
        shares = (dealt_equity(NO_LIMIT, ids, (), opponents, DEALS) for opponents in fields)
        lines.append(",".join([name, *(f"{share:.4f}" for share in shares)]))
    TABLE.write_text("\n".join(lines) + "\n", encoding="ascii")


if __name__ == "__main__":
    main()
