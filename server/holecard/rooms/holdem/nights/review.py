"""What some hands say of their players. It runs in a worker process, and uses no card that was not shown to all."""

from msgspec import Raw, Struct

from holecard.poker.odds import chances
from holecard.rooms.holdem.hand.finished import FinishedHand
from holecard.rooms.holdem.hand.showdown import run_out_sizes

_POTS_LISTED = 5


class Figures(Struct):
    hands: int = 0
    net: int = 0
    all_ins: int = 0
    luck: float = 0


class Review(Struct):
    players: dict[str, Figures]
    """By id."""
    pots: list[dict[str, object]]
    """The games with the biggest pots, biggest first."""


def review(stored: list[Raw], member: str | None) -> Review:
    """`member` is the reader, who gets their own cards in the biggest pots."""
    hands = [FinishedHand.read(bytes(body)) for body in stored]
    players: dict[str, Figures] = {}
    for hand in hands:
        record, luck = hand.record, all_in_luck(hand)
        for id, seat in hand.seats.items():
            figures, position = players.setdefault(id, Figures()), record.setup.order.index(seat)
            figures.hands += 1
            figures.net += record.won[position] - record.paid[position]
            figures.all_ins += seat in luck
            figures.luck += luck.get(seat, 0)
    biggest = sorted(hands, key=lambda hand: -sum(pot.chips for pot in hand.record.pots))[:_POTS_LISTED]
    return Review(players, [hand.game_for(member, with_proof=False) for hand in biggest])


def all_in_luck(hand: FinishedHand) -> dict[int, float]:
    """By seat: the chips won, less those that its cards could expect when all-ins turned the hands up.

    Other showdowns are left out. There a beaten hand is mucked, so the hands that are seen are no fair sample, and
    whoever shows first would always seem unlucky. Nor can `odds.luck` be used, which needs the folded cards.
    """
    record, sizes = hand.record, run_out_sizes(hand.record)
    luck: dict[int, float] = {}
    if len(sizes) < 2:
        return luck
    shown = {seat: cards for seat, cards in zip(record.setup.order, record.holes, strict=True) if seat in hand.shown}
    for pot in record.pots:
        if len(pot.seats) > 1 and shown.keys() >= set(pot.seats):
            won = dict(zip(pot.winners, pot.shares, strict=True))
            expected = chances([shown[seat] for seat in pot.seats], record.board[: sizes[0]], record.variant)
            for seat, share in zip(pot.seats, expected, strict=True):
                luck[seat] = luck.get(seat, 0) + won.get(seat, 0) - share * pot.chips
    return luck
