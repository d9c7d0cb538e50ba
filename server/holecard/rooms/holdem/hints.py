"""Help for a player: the name of their hand, their odds, and what an agent would have done."""

from holecard.errors import HolecardError
from holecard.poker.game import View, decisions
from holecard.poker.wire import move_to_wire, view_to_wire
from holecard.rooms.holdem.agents.services import HoldemServices
from holecard.rooms.holdem.agents.worker import advise, find_equity
from holecard.rooms.holdem.hand.deck import agent_seed
from holecard.rooms.holdem.hand.finished import FinishedHand
from holecard.rooms.holdem.hand.live import LiveHand
from holecard.rooms.holdem.options import Options


def require_hints(options: Options) -> None:
    if not options.hints:
        raise HolecardError("hints_off", "The host has not turned hints on.")


def own_hand(hand: LiveHand, seat: int) -> dict[str, object]:
    moment = hand.moment._replace(cards={seat: hand.holes[seat]})
    return {"number": hand.setup.number, "round": moment.round, "hand": moment.hand(seat), "best": moment.best(seat)}


def odds(services: HoldemServices, hand: LiveHand, seat: int) -> dict[str, object]:
    """Empty unless the seat is still in, and the betting goes on."""
    still_in = hand.still_in()
    if hand.game.done or seat not in still_in:
        return {}
    view, opponents = hand.game.view(seat), len(still_in) - 1
    cards, board = " ".join(view.cards), " ".join(view.board)
    share = services.equity.call(find_equity, cards, board, opponents, view.variant.to_json())
    return {"equity": round(share, 4), "opponents": opponents, "to_call": view.to_call, "pot_odds": pot_odds(view)}


def pot_odds(view: View) -> float:
    """A short stack can win only as much from each player as it pays itself, so the rest of the pot is left out."""
    if not view.to_call:
        return 0.0
    stake = next(seat.paid for seat in view.seats if seat.seat == view.seat) + view.to_call
    return round(view.to_call / (view.to_call + sum(min(seat.paid, stake) for seat in view.seats)), 4)


def advice(services: HoldemServices, hand: FinishedHand, member: str | None, agent: str) -> dict[str, object]:
    if member not in hand.seats:
        raise HolecardError("not_seated", "Advice is for a player who was dealt into this hand. Send your token.")
    seat, agents = hand.seats[member], services.poker.agent_list
    found, seed = agents.find(agent), agent_seed(hand.deck, seat)
    own = [(frame, view, act) for frame, (view, act) in enumerate(decisions(hand.record)) if act.seat == seat]
    views = [view_to_wire(view, seed) for _, view, _ in own]
    moves = services.advice.call(advise, agents.folder, found.name, found.file, views)
    rows = [
        {"frame": frame, "round": view.round, "played": move_to_wire(action.as_move()), "advice": move}
        for (frame, view, action), move in zip(own, moves, strict=True)
    ]
    return {"agent": found.name, "decisions": rows}
