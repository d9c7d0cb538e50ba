"""A variant for the pages: the figures that they draw from, and the rules in words."""

from typing import Any

from holecard.poker.variants.keys import ALL_RANKS, BettingStructure
from holecard.poker.variants.variant import Stakes, Variant
from holecard.text import counted, listed


def describe(variant: Variant, stakes: Stakes | None = None) -> dict[str, Any]:
    """Plain JSON data: every key, and what follows from them. The `rules` give a limit's bets at these `stakes`."""
    return {
        **variant.to_dict(),
        "title": variant.title,
        "preset": variant.is_preset,
        "rounds": list(variant.rounds),
        "board_sizes": list(variant.board_sizes.values()),
        "deck": [card.text for card in variant.deck],
        "can_raise": variant.betting.can_raise,
        "has_blinds": variant.has_blinds,
        "most_seats": variant.most_seats,
        "usual_seats": variant.usual_seats,
        "least_chips": variant.least_chips,
        "usual_chips": variant.usual_chips,
        "rules": rules(variant, stakes),
    }


def rules(variant: Variant, stakes: Stakes | None = None) -> list[str]:
    """A sentence or two each on the deck, the deal, the hands and the betting."""
    return [_deck(variant), _deal(variant), _hands(variant), _betting(variant, stakes or variant.stakes)]


def _deck(variant: Variant) -> str:
    ranks = "2 to A" if variant.ranks == ALL_RANKS else " ".join(variant.ranks).replace("T", "10")
    return f"The deck has {len(variant.deck)} cards: {ranks} in {counted(variant.suits, 'suit')}."


def _deal(variant: Variant) -> str:
    own = f"Each player gets {counted(variant.hole_cards, 'hole card')}."
    if not variant.board:
        return f"{own} There is no board, and one round of betting."
    first, *later = variant.board
    cards = ", then ".join([counted(first, "card"), *map(str, later)])
    return f"{own} The board gets {cards}. There are {len(variant.rounds)} rounds of betting."


def _hands(variant: Variant) -> str:
    own = variant.must_use or variant.hole_cards
    size = min(5, own + variant.board_cards)
    if variant.must_use:
        board = f" and {size - own} of the board" if size > own else ""
        sentences = [f"A hand is exactly {counted(own, 'hole card')}{board}."]
    else:
        sentences = ["The best five cards play."] if size == 5 else []
    if size < 5:
        sets = "Cards of one rank count first, and then high cards. There are no straights or flushes."
        return " ".join([*sentences, sets if size > 1 and variant.suits > 1 else "The highest card wins."])
    if variant.flush_beats_full_house:
        sentences.append("A flush beats a full house.")
    if variant.ranks not in ALL_RANKS:
        sentences.append("A straight passes over the ranks that the deck lacks.")
    if variant.ranks.endswith("A") and len(variant.ranks) > 5:
        sentences.append(f"The lowest straight is A {' '.join(variant.ranks[:4]).replace('T', '10')}.")
    return " ".join(sentences)


def _betting(variant: Variant, stakes: Stakes) -> str:
    match variant.betting:
        case BettingStructure.ONE_CHIP:
            return "In each round, pay one chip to stay, or fold."
        case BettingStructure.NO_LIMIT:
            return "No limit: a bet can be all of a player's chips."
        case BettingStructure.POT_LIMIT:
            return "Pot limit: the largest raise is a call, and then the whole pot."
        case BettingStructure.LIMIT:
            most = variant.most_raises
            cap = f" A round has at most {'one bet' if most == 1 else f'{most} bets and raises'}." if most else ""
            by_round = ", round by round" if variant.board else ""
            bets = listed([f"{bet:,}" for bet in variant.bets_at(stakes)])
            return f"Limit: a bet or raise is {bets}{by_round}.{cap}"
