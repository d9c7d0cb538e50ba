"""Those who ask for a seat or for chips. They get them at once, or wait for the host's approval or a free seat."""

from holecard.errors import HolecardError
from holecard.rooms.holdem import books, players
from holecard.rooms.holdem.commands import Sit
from holecard.rooms.holdem.dealing import Dealing
from holecard.rooms.holdem.saved import Player, Request, Saved
from holecard.rooms.table import Reply, RoomApi

_MOST_WAITING = 30


def ask_to_sit(room: RoomApi, dealing: Dealing, member: str, command: Sit) -> Reply:
    saved, name = dealing.saved, room.name(member)
    held = saved.seating.find(member)
    if held and held.out_after and not held.left and saved.takes_entries:
        return ask_to_rebuy(room, dealing, held, command.chips)
    if not held or held.left:
        players.require_open(saved)
    books.check_buy_in(saved.options, command.chips)
    if saved.seating.reclaim(member, name):
        _enter(room, dealing, saved.seating.of(member))
        return _reply(saved, member)
    assert name is not None
    known = saved.seating.find_former(member) or any(one.approved for one in saved.requests if one.member == member)
    approved = bool(known) or not _needs_approval(room, saved, member)
    request = Request(member, name, command.seat, command.chips, approved=approved)
    try:
        number = players.choose_seat(dealing, member, command.seat, room.runtime.now())
    except HolecardError as error:
        if not (command.wait and error.code == "table_full"):
            raise
        number = None
    if approved and number is not None:
        _seat(room, dealing, request, number)
    else:
        _add(room, saved, request)
    return _reply(saved, member)


def ask_to_rebuy(room: RoomApi, dealing: Dealing, player: Player, chips: int | None) -> Reply:
    saved = dealing.saved
    books.check_rebuy(dealing, player, chips)
    request = Request(player.member, player.name, player.number, chips, rebuy=True)
    if _needs_approval(room, saved, player.member):
        _add(room, saved, request)
    else:
        _grant_rebuy(dealing, request)
    return _reply(saved, player.member)


def answer(room: RoomApi, saved: Saved, member: str, *, agreed: bool) -> None:
    request = next((one for one in saved.requests if one.member == member), None)
    if request is None:
        raise HolecardError("stale", "That person is not waiting for anything now.")
    if agreed:
        request.approved = True
    else:
        withdraw(saved, member)
        room.announce("declined", f"The host declined {request.name}'s request to {_wish(saved, request)}.", member)


def withdraw(saved: Saved, member: str) -> bool:
    """Whether they were waiting."""
    before, saved.requests = saved.requests, [one for one in saved.requests if one.member != member]
    return len(saved.requests) < len(before)


def serve(room: RoomApi, dealing: Dealing) -> None:
    """Grant what can be granted now, oldest first. Someone who is away keeps their place, and is passed over."""
    saved, now = dealing.saved, room.runtime.now()
    saved.seat_due = None
    for request in list(saved.requests):
        if not saved.takes_entries or request.rebuy != (request.member in saved.seating.members()):
            withdraw(saved, request.member)
            continue
        request.name = room.name(request.member) or request.name
        request.approved |= not saved.options.approve
        if request.approved and request.rebuy:
            _grant_rebuy(dealing, request)
        elif request.approved and room.connected(request.member):
            wanted = request.seat if request.seat in players.free_seats(saved) else None
            try:
                number = players.choose_seat(dealing, request.member, wanted, now)
            except HolecardError:
                saved.seat_due = saved.seating.next_given_up(now, saved.options.turn_seconds)
            else:
                _seat(room, dealing, request, number)


def _needs_approval(room: RoomApi, saved: Saved, member: str) -> bool:
    return saved.options.approve and member != room.owner()


def _add(room: RoomApi, saved: Saved, request: Request) -> None:
    """Asking again changes the request, and keeps its place."""
    for place, earlier in enumerate(saved.requests):
        if earlier.member == request.member:
            saved.requests[place] = request
            return
    if len(saved.requests) >= _MOST_WAITING and not request.rebuy:
        away = next((one for one in saved.requests if not room.connected(one.member)), None)
        if away is None:
            raise HolecardError("table_full", f"{_MOST_WAITING} people are waiting, which is the limit. You can watch.")
        saved.requests.remove(away)
    saved.requests.append(request)
    news = "waits for a seat" if request.approved else f"asks to {_wish(saved, request)}"
    room.announce("request", f"{request.name} {news}.", request.member)


def _wish(saved: Saved, request: Request) -> str:
    return "sit down" if not request.rebuy else "enter again" if saved.options.tournament else "rebuy"


def _reply(saved: Saved, member: str) -> Reply:
    return {"waiting": True} if any(one.member == member for one in saved.requests) else None


def _seat(room: RoomApi, dealing: Dealing, request: Request, number: int) -> None:
    saved = dealing.saved
    waited = withdraw(saved, request.member)
    for holder in [one for one in saved.seating.seats if one.number == number]:
        dealing.unseat(holder)
        if not holder.out_after:
            text = f"{holder.name} was not playing, and gives the seat to {request.name}. Their chips are kept."
            room.announce("seat_given_up", text, holder.member)
    player = players.sit(saved, number, request)
    room.log("sat", member=player.member, seat=number)
    if waited and not saved.competing:
        room.announce("seated", f"{player.name} takes a seat.", player.member)
    _enter(room, dealing, player)


def _enter(room: RoomApi, dealing: Dealing, player: Player) -> None:
    """Someone has sat down. Only in a tournament that has begun is there more to do."""
    if player.out_after and player.chips < dealing.saved.options.played.least_chips:
        ask_to_rebuy(room, dealing, player, None)
    else:
        dealing.enter(player)


def _grant_rebuy(dealing: Dealing, request: Request) -> None:
    withdraw(dealing.saved, request.member)
    player = dealing.saved.seating.of(request.member)
    if dealing.saved.options.tournament:
        dealing.enter(player)
        return
    player.rebuying, player.rebuy_chips = True, request.chips
    if not dealing.playing:
        dealing.rebuy(player)
