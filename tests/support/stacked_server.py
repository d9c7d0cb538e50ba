"""`holecard`, but cheating: a new deck starts with the cards named in the file given as the first argument.

It also waits longer for bets, the shuffle's values and idle players, since a browser on a busy machine is late.
"""

import sys
from pathlib import Path

import msgspec

from holecard.cards import parse_cards
from holecard.cli.main import main
from holecard.fairness import LETTERS, Shoe
from holecard.rooms.blackjack import rounds
from holecard.rooms.blackjack.shuffle import Shuffle
from holecard.rooms.seats import committed_deck, seating


def open_stacked(shuffle, open_honestly=Shuffle.open):
    saved = open_honestly(shuffle).save()
    top = "".join(LETTERS[card.id] for card in parse_cards(stack.read_text()))
    rest = saved.order
    for card in top:
        rest = rest.replace(card, "", 1)
    return Shoe.restore(msgspec.structs.replace(saved, order=(top + rest)[: len(saved.order)]))


if __name__ == "__main__":
    stack = Path(sys.argv.pop(1))
    Shuffle.open = open_stacked
    rounds.READY_SECONDS, committed_deck.REVEAL_SECONDS = 120, 20
    seating.IDLE_TURNS = 600
    main()
