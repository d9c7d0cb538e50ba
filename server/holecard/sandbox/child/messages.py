"""Requests to an agent's process: a view or a hand, field for field, as one line of JSON.

The named fields of poker/wire.py are for other languages. Both ends here are ours, so msgspec packs and rebuilds the
tuples in C, and a view carries only what is new since the last. A league spends most of its time on these messages.
"""

from operator import attrgetter

from msgspec import json
from msgspec.structs import astuple

from holecard.cards import CARDS, Card
from holecard.poker.agent import PokerAgent
from holecard.poker.base_view import know_equity
from holecard.poker.engine.setup import Action, Cards, Setup, Turn
from holecard.poker.game import View
from holecard.poker.hand import Hand
from holecard.poker.seat import seed_of

LOAD, DECIDE, DECIDE_MANY_TIMES, REMEMBER, SETTLE = b"L", b"D", b"M", b"R", b"S"

Equities = dict[tuple[Cards, Cards], list[float]]
"""By hole cards and board: against one opponent, two, and so on."""

_Deal = tuple[str, Setup, list[int]]
"""The seed of the agent's generator, the setup, and the ids of its own cards."""
_Moment = tuple[_Deal | None, float | None, str, list[int], Turn, int, int, int, tuple[Action, ...]]


def _card(_: type[Card], number: int) -> Card:
    return CARDS[number]


_card_by_id = CARDS.__getitem__
_encode = json.Encoder(enc_hook=attrgetter("id")).encode
_decode_moment = json.Decoder(_Moment).decode
_decode_hand = json.Decoder(tuple[str, Hand], dec_hook=_card).decode


class Packer:
    """One for each process, since it knows what that process has been told."""

    def __init__(self, proxy: PokerAgent) -> None:
        self._proxy = proxy
        self._setup: Setup | None = None
        self._told = 0

    def view(self, view: View, equities: Equities) -> bytes:
        """With the answer to `view.equity()`, unless `equities` is empty."""
        setup, round, board, cards, turn, pot, chips, opponents, actions = astuple(view)
        deal = None
        if setup is not self._setup:
            self._setup, self._told = setup, 0
            deal = (seed_of(self._proxy), setup, cards)
        news, self._told = actions[self._told :], len(actions)
        equity = equities[cards, board][opponents - 1] if equities else None
        moment = (deal, equity, round, board, turn, pot, chips, opponents, news)
        return b"%b%b\n" % (DECIDE, _encode(moment))

    def repeated_view(self, view: View, seed: str) -> bytes:
        setup, round, board, cards, *rest = astuple(view)
        self._setup = None
        return b"%b%b\n" % (DECIDE_MANY_TIMES, _encode(((seed, setup, cards), None, round, board, *rest)))

    def hand(self, hand: Hand) -> bytes:
        return b"%b%b\n" % (REMEMBER, _encode((seed_of(self._proxy), hand)))


class Unpacker:
    seed = ""
    """Of the agent's generator, for the last view or hand."""

    def view(self, line: bytes) -> View:
        deal, equity, round, ids, turn, pot, chips, opponents, news = _decode_moment(line[1:])
        if deal:
            self.seed, self.setup, own = deal
            self._cards = tuple(map(_card_by_id, own))
            self._actions: tuple[Action, ...] = ()
        self._actions += news
        board = tuple(map(_card_by_id, ids))
        view = View(self.setup, round, board, self._cards, turn, pot, chips, opponents, self._actions)
        if equity is not None:
            know_equity(view, equity)
        return view

    def hand(self, line: bytes) -> Hand:
        self.seed, hand = _decode_hand(line[1:])
        return hand
