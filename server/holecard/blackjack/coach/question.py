"""What the coach is asked, and what it answers. A card here is only its value: 1 for an ace, up to 10."""

from collections.abc import Sequence

import msgspec

from holecard.blackjack.game import Blackjack
from holecard.blackjack.hand import VALUES
from holecard.blackjack.moves import ALWAYS
from holecard.blackjack.rules import MOST_HANDS, HouseRules
from holecard.cards import CARDS, LETTERS
from holecard.errors import HolecardError

Counts = tuple[int, ...]
"""How many cards there are of each value, aces first."""

INSURANCE = ("decline", "insure")
_VALUE_OF_LETTER = bytes.maketrans(LETTERS.encode(), bytes(VALUES[card] for card in CARDS))
_ENOUGH_BETS = 2 * MOST_HANDS - 1
# Returns that are equal on paper can differ by rounding, and that must not count as a mistake.
_ROUNDING = 1e-9


class Situation(msgspec.Struct, frozen=True):
    """A decision, with only what a player who had watched every card could know.

    Tables store those that await review, so a field may only be added, with a default.
    """

    rules: HouseRules
    hand: tuple[int, ...]
    up: int
    moves: tuple[str, ...]
    unseen: tuple[Counts, ...]
    """The cards among which the hole card is, and then each stack that will be drawn from when the last runs out."""
    hands: int = 1
    spare_bets: int = _ENOUGH_BETS


class Advice(msgspec.Struct, frozen=True):
    """The expected return of each move, per first bet, and the chance that a hit goes bust."""

    returns: dict[str, float]
    best: str
    bust: float | None

    def cost(self, move: str) -> float:
        loss = self.returns[self.best] - self.returns[move]
        return loss if loss > _ROUNDING else 0.0


def situation(game: Blackjack, seat: int) -> Situation:
    """The decision before this seat; refused if it has none."""
    if game.phase == "insurance" and game.moves(seat):
        player, place = game.player(seat), 0
        moves: tuple[str, ...] = INSURANCE
    else:
        player, place = game.turn_of(seat)
        moves = game.moves(seat)
    return Situation(
        game.rules,
        tuple(sorted(VALUES[name] for name in player.hands[place].names)),
        VALUES[game.dealer.hands[0].names[0]],
        moves,
        _unseen(game),
        len(player.hands),
        min(player.chips // player.bet, _ENOUGH_BETS) if game.rules.casino else 0,
    )


def from_fresh_shoe(hand: Sequence[int], up: int, rules: HouseRules) -> Situation:
    """The decision of a lone player with chips to spare, when only these cards have left a fresh shoe."""
    unseen = list(full_shoe(rules.shoe_decks))
    for value in (*hand, up):
        unseen[value - 1] -= 1
    if min(unseen) < 0:
        raise HolecardError("bad_hand", "The shoe does not hold that many cards of one value.")
    moves = list(ALWAYS)
    if rules.casino and len(hand) == 2:
        moves += ["double"] + ["split"] * (hand[0] == hand[1]) + ["surrender"] * rules.surrender
    if points(sum(hand), 1 in hand) == 21:
        moves = ["stand"]
    return Situation(rules, tuple(sorted(hand)), up, tuple(moves), (tuple(unseen),))


def full_shoe(decks: int) -> Counts:
    return (4 * decks,) * 9 + (16 * decks,)


def points(hard: int, ace: bool) -> int:
    """The points of a hand that comes to `hard` with every ace as 1."""
    return hard + 10 if ace and hard <= 11 else hard


def _unseen(game: Blackjack) -> tuple[Counts, ...]:
    deck = game.deck
    hole = bytes([VALUES[str(game.dealer.hole)]])
    remaining = _values(deck.remaining())
    drawn_after_hole = deck.drawn - game.start - 2 * (len(game.players) + 1)
    # If the shoe ran out after the hole card was dealt, that is the only card of it which nobody has seen.
    stacks = [hole + remaining] if deck.drawn_since_shuffle(game.start) > drawn_after_hole else [hole, remaining]
    stacks.append(_values(deck.discards(game.start)))
    return tuple(tuple(map(stack.count, range(1, 11))) for stack in stacks if stack)


def _values(letters: str) -> bytes:
    return letters.encode().translate(_VALUE_OF_LETTER)
