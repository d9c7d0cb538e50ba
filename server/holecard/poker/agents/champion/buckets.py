"""Groups of hands that the heads-up strategy plays alike.

Cards are `Card.id` numbers here. The trainer compiles these functions with numba, so they use whole numbers only.
"""

PREFLOP_BUCKETS = 169

BAND_TOPS = (100, 200, 300, 400, 480, 550, 620, 680, 740, 790, 840, 880, 915, 945, 970, 985, 995, 1000)
"""In thousandths of the hands that a hand beats. The bands are narrow at the top, where the big pots are played."""
_BANDS = len(BAND_TOPS)
_BANDS_WITH_DRAWS = 12
_BOARD_KINDS = 3

NO_DRAW, GUTSHOT, OPEN_ENDED, FLUSH_DRAW, DOUBLE_DRAW = range(5)

RIVER_BUCKETS = _BANDS * _BOARD_KINDS
DRAWING_BUCKETS = (_BANDS + DOUBLE_DRAW * _BANDS_WITH_DRAWS // 3) * _BOARD_KINDS
BUCKETS_BY_ROUND = (PREFLOP_BUCKETS, DRAWING_BUCKETS, DRAWING_BUCKETS, RIVER_BUCKETS)


def preflop_bucket(first: int, second: int) -> int:
    """One for each starting hand: its cell in the usual chart of 13 by 13."""
    high, low = max(first, second) >> 2, min(first, second) >> 2
    return 13 * high + low if first & 3 == second & 3 else 13 * low + high


def postflop_bucket(thousandths: int, draw: int, board_kind: int) -> int:
    """From the share of all hands that the hand beats now, its draw, and the kind of board."""
    band = 0
    while thousandths > BAND_TOPS[band]:
        band += 1
    if draw and band < _BANDS_WITH_DRAWS:
        band = _BANDS + DOUBLE_DRAW * (band // 3) + draw - 1
    return band * _BOARD_KINDS + board_kind


def rank_bit(card: int) -> int:
    """A set of ranks is these bits, joined with `|`."""
    return 1 << (card >> 2)


def suit_digit(card: int) -> int:
    """The sum of these counts each suit in one hexadecimal digit."""
    return 1 << 4 * (card & 3)


def kind_of_board(cards: int, ranks: int, suits: int) -> int:
    """2 if a flush is possible, else 1 if the board is paired, else 0."""
    if (suits + 0x5555) & 0x8888:
        return 2
    for _ in range(cards - 1):
        ranks &= ranks - 1
    return 0 if ranks else 1


def draw_of(first: int, second: int, ranks: int, suits: int) -> int:
    """What two hole cards draw to, on a flop or a turn with these ranks and suits."""
    held = ranks | 1 << (first >> 2) | 1 << (second >> 2)
    outs = straight_ranks(held) & ~straight_ranks(ranks) & ~held
    first_suit, second_suit = 4 * (first & 3), 4 * (second & 3)
    suits += (1 << first_suit) + (1 << second_suit)
    if suits >> first_suit & 15 == 4 or suits >> second_suit & 15 == 4:
        return DOUBLE_DRAW if outs else FLUSH_DRAW
    if outs & (outs - 1):
        return OPEN_ENDED
    return GUTSHOT if outs else NO_DRAW


def straight_ranks(ranks: int) -> int:
    """The ranks that would make a straight with these."""
    row = ranks << 1 | ranks >> 12  # The ace is at both ends.
    above, below = row >> 1 & row >> 2, row << 1 & row << 2
    ends = above & above >> 2 | below & below << 2
    inside = above & (below | row << 1 & row >> 3) | below & row << 3 & row >> 1
    found = ends | inside
    return (found >> 1 | (found & 1) << 12) & 0x1FFF
