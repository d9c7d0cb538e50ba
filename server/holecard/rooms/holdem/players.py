"""People and agents sit down and sit out. Each function checks first, so a refusal changes nothing."""

from math import inf

from holecard.errors import HolecardError
from holecard.poker.tournament.seating import numbered
from holecard.rooms.agents.agent_list import FoundAgent
from holecard.rooms.agents.remote import RemoteSeat
from holecard.rooms.holdem.dealing import Dealing
from holecard.rooms.holdem.saved import AGENT, PERSON, REMOTE, Player, Request, Saved

MOST_IN_LEDGER = 500
"""The ledger is stored with every move, so it cannot grow without end."""
_ROUNDS_HELD = 2
"""For so many rounds of the table, a seat is kept for someone who sits out."""


def choose_seat(dealing: Dealing, member: str, wanted: int | None, now: float) -> int:
    """A free seat, or else one whose player must give it up, which the caller then sees to."""
    saved, seating = dealing.saved, dealing.saved.seating
    yielding = [] if saved.competing else seating.abandoned(now, saved.options.turn_seconds)
    if not free_seats(saved):
        yielding += [one for one in seating.seats if one.out_after] if saved.competing else _sat_out(dealing, now)
    yielding = [one for one in yielding if not dealing.holds_cards(one)]
    return _choose(saved, wanted, seating.find_former(member), yielding)


def free_seats(saved: Saved) -> set[int]:
    return set(range(saved.options.seats)) - {player.number for player in saved.seating.seats}


def sit(saved: Saved, number: int, request: Request) -> Player:
    earlier = saved.seating.find_former(request.member)
    player = _add(saved, number, request.member, request.name, request.chips)
    player.bank = min(earlier.bank, saved.options.bank_seconds) if earlier else saved.options.bank_seconds
    return player


def add_agent(saved: Saved, found: FoundAgent, wanted: int | None) -> Player:
    """An agent that has been at the table before gets its old stack back, as a person does."""
    earlier = next((one for one in saved.seating.former if (one.agent, one.file) == found), None)
    player = _add_agent(saved, found.name, wanted, earlier)
    player.kind, player.agent, player.file = AGENT, found.name, found.file
    return player


def add_remote(saved: Saved, name: str, wanted: int | None) -> Player:
    player = _add_agent(saved, name, wanted, None)
    player.kind, player.remote = REMOTE, RemoteSeat(player.number, player.name)
    return player


def sit_out(player: Player, out: bool, now: float) -> None:
    if out:
        player.sit_out(now)
    else:
        player.come_back()
        player.absent = False


def _sat_out(dealing: Dealing, now: float) -> list[Player]:
    """Those who have sat out for too long, longest first. Time counts in place of rounds where no hand can be dealt."""
    saved, willing = dealing.saved, dealing.willing()
    if len(willing) < 2 and not saved.paused and (idle := saved.seating.idle(now, saved.options.turn_seconds)):
        return idle
    hands = _ROUNDS_HELD * len(saved.last.order) if saved.last else inf
    people = [one for one in saved.seating.seats if one.kind == PERSON and one not in willing]
    return sorted((one for one in people if one.absences >= hands), key=lambda one: -one.absences)


def _add_agent(saved: Saved, name: str, wanted: int | None, earlier: Player | None) -> Player:
    require_open(saved)
    number = _choose(saved, wanted, earlier, [])
    if earlier:
        player = _add(saved, number, earlier.member, earlier.name)
        player.rebuying = not saved.options.tournament and player.chips < saved.options.played.least_chips
        return player
    saved.agents_made += 1
    name = numbered([*(player.name for player in saved.everyone), name])[-1]
    return _add(saved, number, f"a{saved.agents_made}", name)


def require_open(saved: Saved) -> None:
    if not saved.takes_entries:
        raise HolecardError("wrong_phase", "This tournament has begun, and takes no new players. You can watch.")


def _choose(saved: Saved, wanted: int | None, earlier: Player | None, abandoned: list[Player]) -> int:
    if not earlier and len(saved.everyone) >= MOST_IN_LEDGER:
        raise HolecardError("table_full", f"{MOST_IN_LEDGER} players have sat here, which is the limit of a table.")
    return saved.seating.choose(wanted, saved.options.seats, abandoned)


def _add(saved: Saved, number: int, member: str, name: str, chips: int | None = None) -> Player:
    chips = saved.options.buy_in(chips)
    player = Player(number=number, member=member, name=name, chips=chips, bought=chips)
    if earlier := saved.seating.add(player):
        player.chips, player.bought, player.played = earlier.chips, earlier.bought, earlier.played
        player.missed_blind, player.earlier_seat = earlier.missed_blind, earlier.blind_seat
        player.out_after, player.out_order = earlier.out_after, earlier.out_order
        player.corrections = earlier.corrections
    return player
