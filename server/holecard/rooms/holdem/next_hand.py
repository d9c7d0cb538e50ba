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
    seated = [player for player in saved.seating.staying if player.out_after is None]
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
    if saved.last is None or not saved.last.variant.has_blinds or len(players) < 3:
        return players
    last = big_blind_seat(saved.last)
    in_turn = sorted(players, key=lambda player: (player.number <= last, player.number))
    if _posted_last(in_turn[0], last):
        # They have moved to the next seat, and would post it twice in a row.
        del in_turn[0]
    big_blind, *others = in_turn
    waiting = [one for one in others if one.missed_blind or _passes(one.blind_seat, last, big_blind.number)]
    needed = max(_PLAYERS_TO_WAIT - (len(in_turn) - len(waiting)), 0)
    return [player for player in players if player in in_turn and player not in waiting[needed:]]


def set_up(saved: Saved, players: list[Player]) -> Setup:
    """The next hand, among these players."""
    by_seat = {player.number: player for player in players}
    names = dict(zip(by_seat, numbered([player.name for player in players]), strict=True))
    button, dead = next_button(list(by_seat), saved.last)
    if saved.last and saved.last.variant.has_blinds and len(players) > 2:
        last = big_blind_seat(saved.last)
        if last in by_seat and not _posted_last(by_seat[last], last):
            # Someone else has that seat now. They owe nothing, and nobody sits between the button and the blinds.
            button, dead = last, True
    order = from_the_button(list(by_seat), button)
    variant = saved.options.played.compact
    stacks = tuple(by_seat[seat].chips for seat in order)
    named = tuple(names[seat] for seat in order)
    return Setup(variant, saved.number + 1, button, saved.next_stakes, order, named, stacks, dead)


def note_absences(saved: Saved, setup: Setup, willing: list[Player]) -> None:
    """Count the hand against those who sit it out, and mark everyone whom the big blind passes on its way to it."""
    for player in saved.seating.seats:
        player.absences = 0 if player in willing else player.absences + 1
    if not setup.variant.has_blinds:
        return
    dealt = {saved.seating.at(seat).member for seat in setup.order}
    now = big_blind_seat(setup)
    before = big_blind_seat(saved.last) if saved.last else None
    for player in saved.everyone:
        passed = before is not None and _passes(player.blind_seat, before, now)
        if player.member in dealt:
            if passed or player.missed_blind or player.number == now:
                player.missed_blind, player.earlier_seat = False, None
        elif before is not None:
            player.missed_blind |= passed or (player not in willing and _passes(player.number, before, now))


def _passes(seat: int, before: int, now: int) -> bool:
    """Whether the big blind reaches this seat as it moves from one to another."""
    return before < seat <= now if before < now else seat > before or seat <= now


def _posted_last(player: Player, last: int) -> bool:
    """Whether they posted the last big blind, which was in seat `last`. Anyone else who owed it there has missed it."""
    return player.played and player.blind_seat == last and not player.missed_blind
