"""Whether an agent's answer is a move that it may make."""

from holecard.poker.base_view import BaseView
from holecard.poker.faults import DECIDE_MUST_RETURN, Fault, as_move, shown, whole_amount
from holecard.poker.moves import Move, raise_to


def legal_move(answer: object, least: int, most: int, view: BaseView, subject: str = DECIDE_MUST_RETURN) -> Move:
    """A raise must be from `least` to `most`. The agent may have changed the view, so it only helps to word a fault."""
    move = as_move(answer, subject)
    if move.kind != "raise":
        return move
    amount = whole_amount(move.to)
    if amount is not None and 0 < least <= amount <= most:
        return raise_to(amount)
    if most:
        reason = f"the amount must be a whole number from {least} to {most}"
    elif view.variant.betting.can_raise:
        seats = view.seats
        reach = max(other.bet + other.chips for other in seats if other.seat != view.seat and not other.folded)
        raises = sum(action.move == "raise" and action.round == view.round for action in view.actions)
        capped = raises == view.variant.most_raises
        cause = why_no_raise(view.bet + view.chips, max(other.bet for other in seats), reach, capped)
        reason = f"{cause}, so view.can_raise is False"
    else:
        reason = f"{view.variant.betting} hold'em has only STAY and FOLD"
    raise Fault(f"raise_to({shown(move.to if amount is None else amount)}) is not allowed: {reason}.")


def why_no_raise(own_reach: int, high_bet: int, opponents_reach: int, capped: bool) -> str:
    """Why a player may only call or fold. A reach is the most that one could bet in this round."""
    if own_reach <= high_bet:
        return "a call is already all-in"
    if opponents_reach <= high_bet:
        return "no opponent has the chips to answer a raise"
    if capped:
        return "this round has had all its raises"
    return "an all-in for less than a full raise does not reopen the betting"
