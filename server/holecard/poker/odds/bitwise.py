"""Compares hold'em hands in a thousand deals at once, with Python's long integers.

Bit `n` of every integer here belongs to deal `n`. So one `&` answers a question for all the deals, and about a
thousand such steps rank them all. That takes a third to a sixth of the time of one call to the evaluator for each hand.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_, or_

_ONLY = [b"0" * value + b"1" + b"0" * (255 - value) for value in range(52)]


def bits_by_value(column: bytes, values: int) -> list[int]:
    """For each value below `values`, the deals in which the column has it."""
    backwards = column[::-1]
    return [int(backwards.translate(_ONLY[value]), 2) if value in column else 0 for value in range(values)]


def strength_bits(held: Sequence[int], everyone: int, flush_suits: Iterable[int] = range(4)) -> list[int]:
    """Answers about each hand of seven cards, the most important first. The first "yes" that differs wins.

    `held` has, for each card's id, the hands that hold it. `everyone` has a bit for every hand. Only
    `flush_suits` are looked at for a flush.
    """
    held, flush = list(held), 0
    for suit in flush_suits:
        if in_suit := _five_or_more(held[suit::4]):
            flush |= in_suit
            # Seven cards with a flush hold nothing that beats it, so the other suits' cards can be taken out.
            others = everyone ^ in_suit
            for other in {0, 1, 2, 3} - {suit}:
                held[other::4] = [hands & others for hands in held[other::4]]
    # By rank, the ace first.
    ones, twos, threes, fours = [], [], [], []
    pair = two_pairs = 0
    for first in range(48, -1, -4):
        c, d, h, s = held[first : first + 4]
        either_low, either_high, both_low, both_high = c | d, h | s, c & d, h & s
        ones.append(either_low | either_high)
        twos.append(two := both_low | both_high | either_low & either_high)
        threes.append(both_low & either_high | both_high & either_low)
        fours.append(both_low & both_high)
        two_pairs |= pair & two
        pair |= two
    neighbours = list(map(and_, ones, ones[1:]))
    runs = list(map(and_, map(and_, neighbours, neighbours[2:]), (*ones[4:], ones[0])))
    straight, trips, quads = reduce(or_, runs), reduce(or_, threes), reduce(or_, fours)
    no_straight, no_trips, no_quads = everyone ^ straight, everyone ^ trips, everyone ^ quads
    full_house = trips & two_pairs & no_quads
    trips, two_pairs, pair = trips & no_straight, two_pairs & no_trips & no_straight, pair & no_straight

    pairs_count, trips_count = no_trips & no_straight, no_quads & no_straight
    groups = zip(twos, threes, fours, (*runs, 0, 0, 0), strict=True)
    main = highest(
        [two & pairs_count | three & trips_count | four | run for two, three, four, run in groups], everyone, two_pairs
    )
    no_full_house = everyone ^ full_house
    spare = [(one & no_full_house | two) & (everyone ^ used) for one, two, used in zip(ones, twos, main, strict=True)]
    two_kickers = no_straight & no_quads & no_full_house & (everyone ^ two_pairs)
    five_kickers = no_straight ^ pair
    kickers = highest(spare, no_straight, two_kickers, two_kickers & no_trips, five_kickers, five_kickers)
    return [straight & flush, quads, full_house, flush, straight, trips, two_pairs, pair, *main, *kickers]


def mean_share(strengths: Sequence[int], deals: int, players: int, player: int) -> float:
    """One player's mean share of the pot. The first player's hands are the lowest `deals` bits, and so on."""
    every_deal = (1 << deals) - 1
    mine = [answer >> player * deals & every_deal for answer in strengths]
    lost, ties = 0, []
    for shift in [other * deals for other in range(players) if other != player]:
        equal = every_deal
        for own, answer in zip(mine, strengths, strict=True):
            differ = (own ^ (theirs := answer >> shift)) & equal
            lost |= differ & theirs
            equal ^= differ
        ties.append(equal)
    shared = reduce(or_, ties) & ~lost
    won: float = deals - (lost | shared).bit_count()
    if players == 2:
        return (won + shared.bit_count() / 2) / deals
    # Deal by deal, since the order of the additions decides the last digit, and a seed must give the same games.
    tied = [f"{tie & shared:0{deals}b}" for tie in ties]
    any_tied = f"{shared:0{deals}b}"
    deal = deals
    while (deal := any_tied.rfind("1", 0, deal)) >= 0:
        won += 1 / (1 + [digits[deal] for digits in tied].count("1"))
    return won / deals


def _five_or_more(cards: Sequence[int]) -> int:
    """Counts in binary. No count is above seven."""
    ones = twos = fours = 0
    for card in cards:
        carry = ones & card
        ones ^= card
        fours |= twos & carry
        twos ^= carry
    return fours & (ones | twos)


def highest(
    ranks: Sequence[int], first: int = 0, second: int = 0, third: int = 0, fourth: int = 0, fifth: int = 0
) -> list[int]:
    """Keep each hand's highest ranks: one if it is in `first`, two if it is in `second` too, and so on."""
    kept = []
    for rank in ranks:
        kept.append(taken := rank & first)
        if not taken:
            continue
        first ^= taken & (first ^ second)
        second ^= taken & (second ^ third)
        if third:
            third ^= taken & (third ^ fourth)
            fourth ^= taken & (fourth ^ fifth)
            fifth ^= taken & fifth
    return kept
