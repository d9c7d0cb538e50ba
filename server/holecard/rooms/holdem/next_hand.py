"""Who is dealt into the next hand."""

from collections.abc import Callable

from holecard.poker.engine.button import big_blind_seat, next_button
from holecard.poker.engine.setup import Setup, from_the_button
from holecard.poker.tournament.seating import numbered
from holecard.rooms.holdem.saved import PERSON, Player, Saved

_PLAYERS_TO_WAIT = 3
"""With so many others playing, someone who has missed the big blind waits for it."""


def willing(saved: Saved, answers: Callable[[Player], bool]) -> list[Player]:
    """Those who can play the next hand. `answers` says whether an agent is there and working."""
    seated = [player for player in saved.seating.seats if not player.left and player.out_after is None]
    if saved.options.tournament:
        return [] if all(player.sitting_out for player in seated) else seated
    least = saved.options.played.least_chips
    return [
        player
        for player in seated
        if (not player.sitting_out and (player.chips >= least or player.rebuying))
        and (player.kind == PERSON or answers(player))
    ]


def dealt_in(saved: Saved, players: list[Player]) -> list[Player]:
    """The willing `players`, without those who must wait for the big blind."""
    ready = [player for player in players if not player.missed_blind]
    if saved.last is None or len(ready) < _PLAYERS_TO_WAIT:
        return players
    last = big_blind_seat(saved.last)
    big_blind = next((player for player in players if player.number > last), players[0])
    return [player for player in players if not player.missed_blind or player is big_blind]


def set_up(saved: Saved, players: list[Player]) -> Setup:
    """The next hand, among these players."""
    by_seat = {player.number: player for player in players}
    names = dict(zip(by_seat, numbered([player.name for player in players]), strict=True))
    (button, dead), number = next_button(list(by_seat), saved.last), saved.number + 1
    order = from_the_button(list(by_seat), button)
    stakes = saved.options.stakes_of(number - saved.first_level + 1)
    variant = saved.options.played.compact
    stacks = tuple(by_seat[seat].chips for seat in order)
    named = tuple(names[seat] for seat in order)
    return Setup(variant, number, button, stakes, order, named, stacks, dead)


def note_missed_blinds(saved: Saved, setup: Setup) -> None:
    """Mark those who sit out while the big blind moves past them to this hand's."""
    if saved.last is None or not setup.variant.has_blinds:
        return
    before, now = big_blind_seat(saved.last), big_blind_seat(setup)
    for player in saved.seating.seats:
        seat = player.number
        passed = before < seat < now if before < now else seat > before or seat < now
        player.missed_blind = seat not in setup.order and (player.missed_blind or (passed and player.sitting_out))
