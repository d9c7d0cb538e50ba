"""People and agents sit down, sit out and rebuy. Each function checks first, so a refusal changes nothing."""

from holecard.errors import HolecardError
from holecard.poker.tournament.seating import numbered
from holecard.rooms.agents.agent_list import FoundAgent
from holecard.rooms.agents.remote import RemoteSeat
from holecard.rooms.holdem.dealing import Dealing
from holecard.rooms.holdem.saved import AGENT, REMOTE, Player, Saved

MOST_IN_LEDGER = 500
"""The ledger is stored with every move, so it cannot grow without end."""


def sit(dealing: Dealing, member: str, name: str | None, wanted: int | None, now: float) -> Player:
    saved, seating = dealing.saved, dealing.saved.seating
    if member not in seating.members():
        _require_open(saved)
    if seating.reclaim(member, name):
        return seating.of(member)
    assert name is not None
    earlier = next((player for player in seating.former if player.member == member), None)
    holding_cards = dealing.playing.seats if dealing.playing else {}
    abandoned = [one for one in seating.abandoned(now, saved.options.turn_seconds) if one.member not in holding_cards]
    number = _choose(saved, wanted, earlier, abandoned)
    for player in abandoned:
        if player.number == number:
            dealing.unseat(player)
    player = _add(saved, number, member, name, earlier)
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


def ask_to_rebuy(dealing: Dealing, player: Player) -> None:
    options, hand = dealing.saved.options, dealing.playing
    if options.tournament:
        raise HolecardError("illegal_move", "A tournament has no rebuys.")
    # During a run-out the engine has paid the pot already, so its own count would tell who wins.
    behind = hand.game.view(player.number).chips if hand and player.member in hand.seats else player.chips
    if behind >= options.chips:
        raise HolecardError("illegal_move", f"A rebuy is for a player with fewer than {options.chips:,} chips.")
    if hand:
        player.rebuying = True
    else:
        dealing.rebuy(player)


def _add_agent(saved: Saved, name: str, wanted: int | None, earlier: Player | None) -> Player:
    _require_open(saved)
    number = _choose(saved, wanted, earlier, [])
    if earlier:
        player = _add(saved, number, earlier.member, earlier.name, earlier)
        player.rebuying = player.chips < saved.options.played.least_chips
        return player
    saved.agents_made += 1
    name = numbered([*(player.name for player in saved.everyone), name])[-1]
    return _add(saved, number, f"a{saved.agents_made}", name, None)


def _require_open(saved: Saved) -> None:
    if saved.options.tournament and saved.begun:
        raise HolecardError("wrong_phase", "This tournament has begun, and takes no new players. You can watch.")


def _choose(saved: Saved, wanted: int | None, earlier: Player | None, abandoned: list[Player]) -> int:
    if not earlier and len(saved.everyone) >= MOST_IN_LEDGER:
        raise HolecardError("table_full", f"{MOST_IN_LEDGER} players have sat here, which is the limit of a table.")
    return saved.seating.choose(wanted, saved.options.seats, abandoned)


def _add(saved: Saved, number: int, member: str, name: str, earlier: Player | None) -> Player:
    player = Player(number=number, member=member, name=name, chips=saved.options.chips, bought=saved.options.chips)
    if earlier:
        player.chips, player.bought, player.played = earlier.chips, earlier.bought, earlier.played
    saved.seating.add(player)
    return player
