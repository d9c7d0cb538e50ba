"""A game's cards and its agents' seeds, from the seed of a tournament."""

from functools import lru_cache
from hashlib import shake_256
from itertools import permutations
from operator import itemgetter
from struct import Struct

from holecard.poker.engine.setup import Cards
from holecard.poker.variants import MOST_PLAYERS, Variant

Shuffled = tuple[Cards, str]
"""The top of the deck, and a text that `SEED_OF_SEAT` cuts into seeds for the agents."""

_SEED_BYTES = 16
_ALL_SEEDS = MOST_PLAYERS * _SEED_BYTES
SEED_OF_SEAT = tuple(slice(2 * _SEED_BYTES * seat, 2 * _SEED_BYTES * (seat + 1)) for seat in range(MOST_PLAYERS))
_TOGETHER = 64
"""Another number would change a small variant's seeded deals."""
_SMALL_GAME = Struct(f"<Q{2 * _SEED_BYTES}s")
"""A number that picks the deal, and the two seeds."""


def shuffle(seed: int | str, number: int, players: int, variant: Variant) -> Shuffled:
    """For one game.

    The cards and the seeds are separate parts of one SHAKE-256 output, so an agent's seed tells nothing of the cards,
    of another seat or of the tournament's seed. Each byte picks a card, and a card that is already out is passed over:
    that is a uniform shuffle, done wholly in C, and the same on every version of Python.
    """
    if variant.is_small:
        return _small_games(seed, number, 1, variant)[0]
    source = shake_256(f"holecard poker:{seed}:{number}".encode())
    deck, needed, to_card, uneven = _picking(players, variant)
    length = 2 * needed
    while True:
        stream = source.digest(_ALL_SEEDS + length)
        picks = [*dict.fromkeys(stream[_ALL_SEEDS:].translate(to_card, uneven))]
        if len(picks) >= needed:
            return itemgetter(*picks[:needed])(deck), stream[:_ALL_SEEDS].hex()
        length *= 2


def shuffle_ahead(seed: int, first: int, players: int, variant: Variant) -> dict[int, Shuffled]:
    """By number, for some games from `first` on. That takes a quarter less time than a shuffle between games.

    A deck's top is the same for any number of players, so it serves even if some go out meanwhile.
    """
    games = _TOGETHER - first % _TOGETHER
    if variant.is_small:
        return dict(enumerate(_small_games(seed, first, games, variant), first))
    return {number: shuffle(seed, number, players, variant) for number in range(first, first + games)}


def agent_seeds(seed: int | str, number: int, variant: Variant) -> str:
    """The second half of what `shuffle` gives. It is the same for any number of players."""
    return shuffle(seed, number, 2, variant)[1]


@lru_cache(maxsize=256)
def _picking(players: int, variant: Variant) -> tuple[Cards, int, bytes, bytes]:
    """The deck, how many cards are needed, each byte's card, and the high bytes that would favour the low cards."""
    size, needed = len(variant.deck), variant.cards_dealt(players)
    assert needed <= size
    return variant.deck, needed, bytes(byte % size for byte in range(256)), bytes(range(256 - 256 % size, 256))


def _small_games(seed: int | str, first: int, games: int, variant: Variant) -> list[Shuffled]:
    """Games of one block share an output, since one of its own would take as long as all the rest of a Kuhn game."""
    block, skipped = divmod(first, _TOGETHER)
    stream = shake_256(f"holecard small poker:{seed}:{block}".encode()).digest((skipped + games) * _SMALL_GAME.size)
    deals = all_deals(variant)
    parts, choices = _SMALL_GAME.iter_unpack(stream[skipped * _SMALL_GAME.size :]), len(deals)
    return [(deals[pick % choices], seeds.hex()) for pick, seeds in parts]


@lru_cache(maxsize=16)
def all_deals(variant: Variant) -> list[Cards]:
    return list(permutations(variant.deck, variant.cards_dealt(2)))
