"""A round of classic Blackjack at the keyboard."""

import sys

from holecard.blackjack.game import Blackjack
from holecard.blackjack.rules import SEATS
from holecard.cards import Deck

_COUNTS = {str(count): count for count in range(1, SEATS + 1)}
_ANSWERS = {"y": "hit", "yes": "hit", "n": "stand", "no": "stand"}
_RESULT_WORDS = {"win": "wins", "lose": "loses", "tie": "ties"}


def main(deck: Deck | None = None) -> None:
    """Ask how many are playing, and play one round. End of input or Ctrl-C leaves quietly."""
    try:
        _play(deck)
    except (EOFError, KeyboardInterrupt):
        print()


def _play(deck: Deck | None) -> None:
    while (answer := _ask("Enter number of players: ")) not in _COUNTS:
        print(f"Please enter a number from 1 to {SEATS}.")
    game = Blackjack(_COUNTS[answer], deck)
    print()
    for player in game.players:
        print(player)
    print(f"Dealer: {game.dealer.cards[0]}")
    print()
    while game.active is not None:
        player = game.player(game.active)
        while (answer := _ask(f"{player.name}, do you want to hit? [y / n]: ")) not in _ANSWERS:
            print("Please answer y or n.")
        game.play(player.seat, _ANSWERS[answer])
        if _ANSWERS[answer] == "hit":
            print(player)
    print()
    print(game.dealer)
    for player in game.players:
        print(player.name, _RESULT_WORDS[str(player.result)])


def _ask(question: str) -> str:
    answer = input(question).strip()
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        # Only a terminal echoes what was typed; without this, a piped game would not read as it was played.
        print("".join(letter for letter in answer if letter.isprintable()))
    return answer.lstrip("\ufeff").lower()
