"""How often to go on against a bet, so that betting without looking at the cards does not pay.

A bet of b into a pot of p shows a profit with any two cards if everyone folds more than b / (p + b) of the time. So the
table must go on at least p / (p + b) of the time, with its best hands.
"""

from bisect import bisect_left
from functools import cache, lru_cache
from itertools import combinations

from holecard.cards import CARDS, Card
from holecard.poker.game import View
from holecard.poker.odds import category, equity
from holecard.poker.odds.preflop import preflop_equity, starting_hand
from holecard.poker.odds.sampling import sample, unseen
from holecard.poker.variants import Variant

_TENTHS = {
    "flop": (0, 0.24, 0.3, 0.36, 0.42, 0.47, 0.54, 0.6, 0.68, 0.8, 1),
    "turn": (0, 0.2, 0.26, 0.33, 0.4, 0.48, 0.56, 0.64, 0.74, 0.85, 1),
    "river": (0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1),
}
"""The equities against one opponent that divide hold'em's hands into ten equal groups, from 3,000 random deals."""
_SAMPLED_HANDS = 240


def best_two(view: View) -> tuple[Card, Card]:
    """The highest pair among the hole cards, or else the two highest, the lower first."""
    if len(view.cards) == 1:
        return view.cards[0] if _lone_top_card(view) else CARDS[0], view.cards[0]
    return max(combinations(sorted(view.cards), 2), key=lambda two: (two[0].rank == two[1].rank, two))


def beats_the_board(view: View) -> bool:
    """Whether the hole cards make more than the board gives everyone."""
    return view.category > category((), view.board, view.variant) or _lone_top_card(view)


def _lone_top_card(view: View) -> bool:
    """With one hole card, the deck's highest rank is played like a pair, and any other as if it came with a two."""
    return len(view.cards) == 1 and view.cards[0].rank == view.variant.deck[-1].rank


def top_share(view: View) -> float:
    """Where the hand stands: 0.1 means that it is among the best 10% of all hands."""
    if not view.variant.has_holdem_cards:
        own, others = view.equity(opponents=1), _equities(view.variant, len(view.board))
        worse, equal = bisect_left(others, own), others.count(own)
        # A tiny deck has many equal hands. A sure winner then stands at the very top, and a sure loser at the bottom.
        return 1 - (worse + own * equal) / len(others)
    if not view.board:
        return starting_shares()[starting_hand(view.cards)]
    own, tenths = view.equity(opponents=1), _TENTHS[view.round]
    group = bisect_left(tenths, own, lo=1) - 1
    return 1 - (group + (own - tenths[group]) / (tenths[group + 1] - tenths[group])) / 10


@lru_cache(maxsize=32)
def _equities(variant: Variant, board_cards: int) -> list[float]:
    """Of a sample of hands against one opponent, in rising order."""
    own = variant.hole_cards
    columns = sample(unseen((), variant), _SAMPLED_HANDS, own + board_cards)
    deals = [[CARDS[card] for card in deal] for deal in zip(*columns, strict=True)]
    return sorted(equity(deal[:own], deal[own:], 1, variant=variant) for deal in deals)


def share_to_defend(view: View) -> float:
    """The share of all hands to go on with, after the bets so far. Those before the flop do not count after it."""
    share, pot, checked, called = 1.0, 0, False, False
    for action in view.actions:
        if (action.round == "preflop") == (not view.board):
            if action.move == "raise":
                # Nobody can lose more than their own chips to a bet.
                bet = min(action.paid, view.bet + view.chips) if action.round == view.round else action.paid
                # A bluff that is called may still win, so go on a little more often than the rule says.
                share *= min(1, (1.2 if view.board else 1.6) * pot / (pot + bet))
            if action.move != "fold":
                called = action.move == "stay" and action.paid > 0
            if action.seat == view.seat:
                checked = not action.paid
        pot += action.paid
    if view.to_call:
        # The others share the duty. And a player who has checked seldom holds the best hands, so it needs more others.
        share *= (1.2 if checked else 1) / (1 + still_to_act(view) + called) ** (0.5 if view.board else 1.3)
    return max(share, 0.035)


def still_to_act(view: View) -> int:
    """How many opponents have yet to answer the latest bet, or in a round without one, to act at all."""
    answered = {view.seat}
    for action in view.actions:
        if action.round == view.round and not action.forced:
            answered = {view.seat, action.seat} if action.move == "raise" else answered | {action.seat}
    out = {action.seat for action in view.actions if action.move == "fold" or action.all_in}
    return len(view.setup.order) - len(answered | out)


@cache
def starting_shares() -> dict[str, float]:
    """For each starting hand, such as AKs, the share of all hands that have at least its equity against one."""
    hands = sorted(combinations(CARDS, 2), key=lambda cards: -preflop_equity(cards, 1))
    return {starting_hand(cards): place / len(hands) for place, cards in enumerate(hands, 1)}
