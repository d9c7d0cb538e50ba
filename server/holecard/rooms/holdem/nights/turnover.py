"""One night ends, and the next starts. Each function checks first, so a refusal changes nothing."""

import msgspec

from holecard.errors import HolecardError
from holecard.rooms.holdem.commands import SamePlayer
from holecard.rooms.holdem.dealing import Dealing
from holecard.rooms.holdem.nights.night import HISTORY_KIND, open_night
from holecard.rooms.holdem.nights.season import Answer, Season
from holecard.rooms.holdem.options import read_changes
from holecard.rooms.holdem.saved import PERSON, NightInPlay, Player, Saved
from holecard.rooms.table import RoomApi

_STILL_HOURS = 6


def new_night(room: RoomApi, dealing: Dealing, host: str, asked: dict[str, object]) -> None:
    saved = dealing.saved
    if host != room.owner() and (asked or not (saved.over or saved.night.ended)):
        raise HolecardError("not_host", "A stand-in can only follow a night that has ended, with the same options.")
    if dealing.playing or saved.revealing:
        raise HolecardError("round_in_play", "A new night can start only between hands. Pause the game first.")
    options, gone = read_changes(saved.options, asked, begun=False), _gone_home(room, saved)
    saved.require_seats(options.seats, leaving=[*gone, *(one for one in saved.seating.seats if one.left)])
    dealing.require_deck_free(options)
    _close_ledger(room, saved)
    for player in saved.seating.seats:
        player.rebuying = False
        if room.connected(player.member):
            player.come_back()
    saved.paused, saved.requests = False, [one for one in saved.requests if not one.rebuy]
    dealing.use(options)
    dealing.rematch()
    _free_seats(room, dealing)
    saved.night = NightInPlay(saved.night.number, saved.number + 1, room.runtime.now())
    game = "a tournament" if options.tournament else "a cash game"
    room.announce("new_night", f"Night {saved.night.number:,} is {game}. Everyone has {options.buy_in():,} chips.")


def rematch(room: RoomApi, dealing: Dealing) -> None:
    """The tournament that is over stays in the season, as a night of its own."""
    saved = dealing.saved
    if not saved.over:
        raise HolecardError("wrong_phase", "A rematch is for a tournament that is over.")
    _close_ledger(room, saved)
    dealing.rematch()
    saved.night = NightInPlay(saved.night.number, saved.number + 1, room.runtime.now())
    room.announce("rematch", f"A new tournament: everyone has {saved.options.chips:,} chips again.")


def note_arrival(room: RoomApi, dealing: Dealing) -> None:
    """Whoever opens the link next week must not start hands that cost last week's players their blinds."""
    saved, night, now = dealing.saved, dealing.saved.night, room.runtime.now()
    if night.ended or night.active_at is None or now - night.active_at < _STILL_HOURS * 3600:
        return
    night.ended = True
    if not saved.begun:
        _free_seats(room, dealing)
        night.ended, night.active_at = False, now
    elif not (saved.paused or saved.over):
        saved.paused = True
        text = "Nobody has played for hours, so the table is paused. The host can resume, or start a new night."
        room.announce("paused", text)


def same_player(room: RoomApi, saved: Saved, command: SamePlayer) -> None:
    season, tonight = Season.read(room.history), open_night(saved, room.history).ledger
    answer = Answer(command.member, command.other, command.same)
    season.answer(answer, [one.id for one in tonight if one.member], saved.seating.given)
    season.store(room)
    saved.season_changes += 1
    first, second = room.label(command.member), room.label(command.other)
    pair = f"both lines of {first}" if first == second else f"{first} and {second}"
    room.announce("same_player", f"The season counts {pair} as {'one person' if command.same else 'two people'}.")


def _close_ledger(room: RoomApi, saved: Saved) -> None:
    """A night without play leaves no record, and its number goes to the next."""
    night, season = open_night(saved, room.history), Season.read(room.history)
    if night.ledger:
        season.require_space()
        season.add(night)
        season.store(room)
        room.add_history(HISTORY_KIND, night.number, msgspec.json.encode(night))
        saved.night.number += 1


def _gone_home(room: RoomApi, saved: Saved) -> list[Player]:
    """They would be dealt in, and owe chips for a night that they did not come to."""
    seating = saved.seating
    away = seating.seats if saved.night.ended else seating.abandoned(room.runtime.now(), saved.options.turn_seconds)
    people = [one for one in away if one.kind == PERSON and one.member not in seating.giving]
    return [one for one in people if not room.connected(one.member)]


def _free_seats(room: RoomApi, dealing: Dealing) -> None:
    for player in _gone_home(room, dealing.saved):
        dealing.unseat(player)
