"""A cash game's chips come from the bank: by a buy-in, a rebuy or the host's correction."""

from holecard.errors import HolecardError, quoted
from holecard.rooms.access.names import clean_text
from holecard.rooms.holdem.commands import Correct
from holecard.rooms.holdem.dealing import Dealing
from holecard.rooms.holdem.options import Options
from holecard.rooms.holdem.saved import Correction, Player
from holecard.text import counted

_MOST_CORRECTIONS = 100
"""They are stored with every move."""
_REASON_LENGTH = 80


def check_buy_in(options: Options, chips: int | None) -> None:
    if chips is not None:
        _require_within(chips, *options.buy_in_range, "A buy-in")


def check_rebuy(dealing: Dealing, player: Player, chips: int | None) -> None:
    """A rebuy must bring the stack into the range of a buy-in."""
    saved, hand = dealing.saved, dealing.playing
    least, most = saved.options.buy_in_range
    if saved.options.tournament and not (player.out_after and saved.takes_entries):
        cause = "Entry has closed." if player.out_after and saved.options.late_levels else "A tournament has no rebuys."
        raise HolecardError("illegal_move", cause)
    if saved.options.tournament:
        check_buy_in(saved.options, chips)
        return
    # During a run-out the engine has paid the pot already, so its own count would tell who wins.
    behind = hand.game.view(player.number).chips if hand and player.member in hand.seats else player.chips
    if behind >= most:
        raise HolecardError("illegal_move", f"A rebuy is for a player with fewer than {most:,} chips.")
    if chips is not None:
        _require_within(chips, max(least - behind, 1), most - behind, f"With {counted(behind, 'chip')}, a rebuy")


def correct(dealing: Dealing, command: Correct) -> Correction:
    """Chips from the bank count as bought, and chips from another player as won, so the nets still add up to zero."""
    saved = dealing.saved
    if saved.options.tournament:
        raise HolecardError("illegal_move", "Stacks can be corrected only in a cash game.")
    if len(saved.corrections) >= _MOST_CORRECTIONS:
        raise HolecardError("illegal_move", f"A ledger can hold {_MOST_CORRECTIONS} corrections.")
    reason = clean_text(command.reason, "reason", _REASON_LENGTH)
    player = _between_hands(dealing, command.seat)
    other = None if command.other is None else _between_hands(dealing, command.other)
    change = command.chips - player.chips
    if other is player:
        raise HolecardError("bad_seat", "'other' must be another player.")
    if not change:
        raise HolecardError("bad_chips", f"{player.name} has {counted(player.chips, 'chip')} already.")
    if other and other.chips < change:
        raise HolecardError("bad_chips", f"That takes {change:,} from {other.name}, who has only {other.chips:,}.")
    other_name = other.name if other else None
    correction = Correction(saved.number, player.name, player.chips, command.chips, other_name, reason)
    for each in filter(None, (player, other)):
        each.corrections += (len(saved.corrections),)
    saved.corrections.append(correction)
    player.chips += change
    if other:
        other.chips -= change
    else:
        player.bought += change
    return correction


def _between_hands(dealing: Dealing, seat: int) -> Player:
    player = next((one for one in dealing.saved.seating.staying if one.number == seat), None)
    if player is None:
        raise HolecardError("bad_seat", f"Nobody sits in seat {quoted(seat)}.")
    if dealing.holds_cards(player):
        raise HolecardError("round_in_play", f"{player.name} is in this hand. Pause the game, and wait for it to end.")
    return player


def _require_within(chips: int, least: int, most: int, what: str) -> None:
    if not least <= chips <= most:
        allowed = counted(most, "chip") if least == most else f"{least:,} to {most:,} chips"
        raise HolecardError("bad_chips", f"{what} is {allowed}, not {quoted(chips)}.")
