"""The public `table` of the state."""

from msgspec.structs import asdict

from holecard.poker.frames.builder import blinds_of
from holecard.poker.frames.frame import SeatShown
from holecard.rooms.agents.remote import RemoteAgents
from holecard.rooms.holdem import next_hand
from holecard.rooms.holdem.dealing import Dealing
from holecard.rooms.holdem.hand.frame import HandView, People, SeatView, hand_view, seat_view
from holecard.rooms.holdem.hand.live import LiveHand
from holecard.rooms.holdem.ledger import places, standings
from holecard.rooms.holdem.saved import PERSON, Player, Saved
from holecard.rooms.poker_rules import described
from holecard.rooms.table import RoomApi
from holecard.text import counted


def table_view(room: RoomApi, dealing: Dealing, remote: RemoteAgents) -> dict[str, object]:
    saved, hand = dealing.saved, dealing.hand
    frame = _hand_view(hand, saved) if hand else HandView("waiting", saved.number, [], None)
    if saved.over:
        frame.phase = "over"
    played = saved.last if dealing.playing or saved.over else None
    stakes = played.stakes if played else saved.next_stakes
    frame.blinds = blinds_of(saved.options.played, stakes)
    in_hand = {seat.seat: seat for seat in frame.seats}
    willing = dealing.willing()
    next_in = {player.member for player in next_hand.dealt_in(saved, willing)}
    waiting = {player.member for player in willing} - next_in
    place = places(saved)
    frame.seats = []
    for player in saved.seating.seats:
        dealt_in = hand is not None and hand.seats.get(player.member) == player.number
        out = SeatShown(player.number, player.name, player.chips, status="out")
        seat = in_hand[player.number] if dealt_in else seat_view(out)
        if not dealing.playing:
            seat.chips = player.chips
        _describe(seat, player, room, remote)
        seat.waiting = player.member in waiting
        seat.moved = seat.waiting and not player.missed_blind
        seat.rank = place.get(player.member) if player.out_after or saved.over else None
        frame.seats.append(seat)
    return {
        **asdict(frame),
        "turn": hand.turn if hand else f"{saved.number}.0",
        "deadline": None if frame.active is None else saved.deadline,
        "in_bank": saved.in_bank,
        "next_hand": dealing.next_hand,
        "paused": saved.paused,
        "begun": saved.begun,
        "ready": len(willing),
        "standings": standings(saved),
        "outcome": _outcome(frame, final=room.closed()) if saved.over or room.closed() else None,
        "clock": _clock_view(saved),
        "takes_entries": saved.takes_entries,
        "requests": saved.requests,
        "corrections": len(saved.corrections),
        "night": {"number": saved.night.number, "ended": saved.night.ended, "changes": saved.season_changes},
        "options": saved.options.public,
        "variant": described(saved.options.played, stakes),
        "fair": {
            "next": {**saved.deck.public(), "sealed": saved.deck.sealed},
            "current": hand and {"deck": hand.saved.deck.deck, "commitment": hand.saved.deck.commitment},
        },
    }


def _outcome(frame: HandView, *, final: bool) -> dict[str, object]:
    seats = {seat.seat: f"{seat.name} has {counted(seat.chips, 'chip')}." for seat in frame.seats if seat.remote}
    return {"message": f"The game is over after {counted(frame.number, 'hand')}.", "seats": seats, "final": final}


def _clock_view(saved: Saved) -> dict[str, object] | None:
    """While the clock runs, nothing here changes until the level does, so patches stay small."""
    options, clock = saved.options, saved.clock
    if not options.level_minutes:
        return None
    left = clock.left(options)
    return {
        "level": clock.level,
        "on_break": clock.on_break,
        "ends": None if clock.since is None else (clock.since + left) / 1000,
        "left": left / 1000 if clock.since is None else None,
        "blinds": blinds_of(options.played, options.stakes_at(clock.level)),
        "next": blinds_of(options.played, options.stakes_at(clock.level + 1)),
        "break_minutes": options.break_after(clock.level),
    }


def _hand_view(hand: LiveHand, saved: Saved) -> HandView:
    members = {hand.seats[member]: member for member in saved.people_in(hand)}
    people = People(members, hand.saved.left, hand.saved.timed_out, hand.saved.sat_out)
    return hand_view(hand.moment, people, None if hand.game.done else hand.game.view())


def _describe(seat: SeatView, player: Player, room: RoomApi, remote: RemoteAgents) -> None:
    seat.member, seat.name, seat.kind = player.public_member, player.name, player.kind
    seat.sitting_out, seat.bank, seat.error = player.sitting_out, player.bank, player.error
    seat.rebuying, seat.left = player.rebuying, player.left
    if player.kind == PERSON:
        seat.connected = room.connected(player.member)
    elif player.remote:
        seat.remote, seat.invitation_id = remote.status(player.remote), player.remote.invitation_id
        seat.connected = seat.remote == "connected"
