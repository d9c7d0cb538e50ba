"""Ranges of starting hands in the usual notation, such as "QQ+, AKs", and a hand's equity against one."""

import re
from functools import lru_cache
from itertools import combinations, product
from random import Random

from holecard.errors import HolecardError, quoted
from holecard.poker.odds.sampling import places, repeated, share, unseen
from holecard.poker.variants import Variant
from holecard.text import counted

Holding = tuple[int, int]
"""The ids of two hole cards, the lower first."""

_RANKS, _SUITS = "23456789TJQKA", "CDHS"
_SYMBOLS = str.maketrans("♣♦♥♠–", "CDHS-", "\ufe0e\ufe0f")
_HANDS = f"([{_RANKS}])([{_RANKS}])([SO]?)"
_GROUP = re.compile(rf"{_HANDS}(?:(\+)|-{_HANDS})?")
_EXACT = re.compile(f"([{_RANKS}])([{_SUITS}])" * 2)
_TRIES_FOR_A_DEAL = 100


@lru_cache(maxsize=256)
def read_range(text: str) -> tuple[Holding, ...]:
    """Every pair of cards in the range, once each."""
    spelled = re.sub(r"\s*-\s*", "-", text.upper().translate(_SYMBOLS).replace("10", "T"))
    holdings = {holding for word in re.findall(r"[^\s,;]+", spelled) for holding in _read_word(word)}
    if not holdings:
        raise HolecardError("bad_range", 'The range is empty. Write one such as "QQ+, AKs".')
    return tuple(sorted(holdings))


def range_equity(
    variant: Variant, cards: tuple[int, ...], board: tuple[int, ...], opponents: int, samples: int, text: object
) -> float:
    """Exact against one opponent on the river, and otherwise the mean of the same `samples` deals every time."""
    if variant.hole_cards != 2:
        held = counted(variant.hole_cards, "hole card")
        raise HolecardError("bad_range", f"A range lists hands of two cards, and {variant.title} deals {held}.")
    if not isinstance(text, str):
        raise HolecardError("bad_range", f'A range is a text such as "QQ+, AKs", not {quoted(text)}.')
    deck, to_come = unseen(cards + board, variant), variant.board_cards - len(board)
    holdings = [holding for holding in read_range(text) if holding[0] in deck and holding[1] in deck]
    exact = opponents == 1 and not to_come
    deals = list(map(list, holdings)) if exact else _deals(holdings, deck, opponents, to_come, samples)
    if not deals:
        who = "one opponent" if opponents == 1 else f"{opponents} opponents. Widen it, or pass opponents=1"
        raise HolecardError("bad_range", f"With the cards that you see, {quoted(text)} has too few hands for {who}.")
    columns = list(map(bytes, zip(*deals, strict=True)))
    whole = repeated(board, len(deals)) + columns[2 * opponents :]
    mine = places(variant, repeated(cards, len(deals)), whole)
    return share(mine, [places(variant, columns[at : at + 2], whole) for at in range(0, 2 * opponents, 2)])


def _deals(holdings: list[Holding], deck: bytes, opponents: int, to_come: int, samples: int) -> list[list[int]]:
    """Each has the opponents' cards, then the rest of the board."""
    uniform, size = Random(0).random, 2 * opponents + to_come
    deals: list[list[int]] = []
    for _ in range(samples * _TRIES_FOR_A_DEAL if holdings else 0):
        dealt: list[int] = []
        for _ in range(opponents):
            first, second = holdings[int(uniform() * len(holdings))]
            # Drawing only this opponent's cards again would favour the hands that block many others.
            if first in dealt or second in dealt:
                break
            dealt += first, second
        else:
            while len(dealt) < size:
                if (card := deck[int(uniform() * len(deck))]) not in dealt:
                    dealt.append(card)
            deals.append(dealt)
            if len(deals) == samples:
                break
    return deals


def _read_word(word: str) -> list[Holding]:
    if word in ("ANY", "RANDOM"):
        return list(combinations(range(52), 2))
    if exact := _EXACT.fullmatch(word):
        low, high = sorted(4 * _RANKS.index(exact[at]) + _SUITS.index(exact[at + 1]) for at in (1, 3))
        if low != high:
            return [(low, high)]
    elif (group := _GROUP.fullmatch(word)) and (ranks := _ranks(group)):
        return [holding for high, low in ranks for holding in _holdings(high, low, group[3])]
    raise HolecardError(
        "bad_range",
        f"{quoted(word)} is not part of a range. Write parts such as QQ, TT+, 22-55, AK, ATs+, A2s-A5s, AsKs.",
    )


def _ranks(group: re.Match[str]) -> list[tuple[int, int]]:
    """The higher and the lower rank of each hand in the group, or nothing if the group makes no sense."""
    low, high = sorted(map(_RANKS.index, group.group(1, 2)))
    if high == low and group[3]:
        return []
    if group[4]:
        return [(rank, rank) for rank in range(low, 13)] if high == low else [(high, rank) for rank in range(low, high)]
    if not group[5]:
        return [(high, low)]
    other_low, other_high = sorted(map(_RANKS.index, group.group(5, 6)))
    lows = range(min(low, other_low), max(low, other_low) + 1)
    if group[7] == group[3] and high - low == other_high - other_low:
        return [(rank + high - low, rank) for rank in lows]
    return [(high, rank) for rank in lows] if group[7] == group[3] and high == other_high > lows[-1] else []


def _holdings(high: int, low: int, kind: str) -> list[Holding]:
    suits = [(one, other) for one, other in product(range(4), repeat=2) if not kind or (one == other) == (kind == "S")]
    return [(4 * low + one, 4 * high + other) for one, other in suits if 4 * low + one < 4 * high + other]
