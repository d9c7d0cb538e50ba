"""Which moves a hand allows, and why not the others."""

from holecard.blackjack.hand import Hand
from holecard.blackjack.players import Player
from holecard.blackjack.rules import MOST_HANDS, HouseRules, check_chips
from holecard.errors import HolecardError, quoted

ALWAYS = ("hit", "stand")
_CASINO_ONLY = ("double", "split", "surrender")


def legal_moves(player: Player, hand: Hand, rules: HouseRules) -> tuple[str, ...]:
    if not rules.casino or len(hand.names) > 2:
        return ALWAYS
    return ALWAYS + tuple(
        move for move in _CASINO_ONLY if not _why_not(move, player, hand, rules) and _cost(move, hand) <= player.chips
    )


def check_move(move: str, player: Player, hand: Hand, rules: HouseRules) -> None:
    if move in ALWAYS:
        return
    if reason := _why_not(move, player, hand, rules):
        raise HolecardError("illegal_move", reason)
    check_chips(f"A {move}", _cost(move, hand), player.chips)


def _cost(move: str, hand: Hand) -> int:
    return 0 if move == "surrender" else hand.bet


def _why_not(move: str, player: Player, hand: Hand, rules: HouseRules) -> str | None:
    if move not in _CASINO_ONLY:
        return f"{quoted(move)} is not a move."
    if not rules.casino:
        return "Under classic rules you can only hit or stand."
    if move == "surrender" and not rules.surrender:
        return "This table does not offer surrender."
    if len(hand.names) > 2:
        return f"You cannot {move} after a hit."
    if move == "split":
        if not hand.pair:
            return "Only two cards of equal value can be split."
        if len(player.hands) == MOST_HANDS:
            return f"You cannot split to more than {MOST_HANDS} hands."
    elif len(player.hands) > 1 and (move == "surrender" or not rules.double_after_split):
        return f"You cannot {move} after a split at this table."
    return None
