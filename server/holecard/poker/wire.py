"""Views, hands and moves as plain JSON data, for agents in other processes and other languages.

Each message carries the `seed` of the agent's generator, so an agent plays the same on either side of a pipe.
"""

import math
from collections.abc import Iterable
from functools import lru_cache
from operator import itemgetter
from typing import Any

from holecard.cards import CARDS
from holecard.poker.engine.setup import Action, Cards, Setup, from_the_button, make
from holecard.poker.faults import LONGEST_MESSAGE, Fault, as_move, shown, whole_amount
from holecard.poker.game import View
from holecard.poker.hand import Hand, Result
from holecard.poker.moves import FOLD, STAY, Move, raise_to
from holecard.poker.variants import Stakes, Variant, variant_in

Wire = dict[str, Any]

_CARD_NAMED = {card.text: card for card in CARDS}
_action_fields = itemgetter(*Action._fields)
_stakes_fields = itemgetter(*Stakes._fields)


def view_to_wire(view: View, seed: str) -> Wire:
    data = _common_to_wire(view, seed)
    data["cards"] = [card.text for card in view.cards]
    data["round"] = view.round
    data["pot"] = view.pot
    data["to_call"] = view.to_call
    data["chips"] = view.chips
    data["opponents"] = view.opponents
    data["min_raise"] = view.min_raise
    data["max_raise"] = view.max_raise
    data["seats"] = [
        {"seat": seat, "agent": agent, "chips": chips, "bet": bet, "paid": paid, "folded": folded, "all_in": all_in}
        for seat, agent, chips, bet, paid, folded, all_in in view.seats
    ]
    return data


def view_from_wire(data: Wire) -> View:
    setup = _setup(data, {row["seat"]: (row["agent"], row["chips"] + row["paid"]) for row in data["seats"]})
    board, cards, chips = _cards(data["board"]), _cards(data["cards"]), data["chips"]
    turn = (setup.order.index(data["seat"]), data["to_call"], data["min_raise"], data["max_raise"])
    return View(setup, data["round"], board, cards, turn, data["pot"], chips, data["opponents"], _actions(data))


def hand_to_wire(hand: Hand, seed: str) -> Wire:
    data = _common_to_wire(hand, seed)
    data["showdown"] = hand.showdown
    data["winners"] = list(hand.winners)
    data["seats"] = [
        {
            "seat": seat,
            "agent": agent,
            "chips": chips,
            "cards": [card.text for card in (hand.cards if seat == hand.seat else cards)],
            "paid": paid,
            "won": won,
            "folded": folded,
        }
        for seat, agent, chips, cards, paid, won, folded in hand.public
    ]
    return data


def hand_from_wire(data: Wire) -> Hand:
    rows, showdown = data["seats"], data["showdown"]
    public = []
    for row in rows:
        cards = _cards(row["cards"]) if showdown and not row["folded"] else ()
        fields = (row["seat"], row["agent"], row["chips"], cards, row["paid"], row["won"], row["folded"])
        public.append(make(Result, fields))
        if row["seat"] == data["seat"]:
            own = row
    setup = _setup(data, {row["seat"]: (row["agent"], row["chips"]) for row in rows})
    cards, board, winners = _cards(own["cards"]), _cards(data["board"]), tuple(data["winners"])
    return make(Hand, (setup, data["seat"], cards, board, _actions(data), showdown, winners, tuple(public)))


def move_to_wire(answer: object) -> Wire:
    """Whatever `decide` returned. A wrong amount travels too, so that the fault can give the legal range."""
    try:
        move = as_move(answer)
    except Fault as fault:
        return {"fault": str(fault)}
    if move.kind != "raise":
        return {"move": move.kind}
    amount: object = move.to
    if (whole := whole_amount(amount)) is not None:
        amount = whole
    fits = whole.bit_length() < 64 if whole is not None else type(amount) is float and math.isfinite(amount)
    return {"move": "raise", "to": amount if fits else shown(amount)}


def move_from_wire(data: object) -> Move:
    """Read an answer from anywhere. Raises `Fault` unless it is a move; the betting checks a raise's amount."""
    if isinstance(data, dict):
        kind = data.get("move")
        if kind == "stay":
            return STAY
        if kind == "fold":
            return FOLD
        if kind == "raise" and "to" in data:
            return raise_to(data["to"])
        if isinstance(message := data.get("fault"), str):
            raise Fault(message[:LONGEST_MESSAGE].encode(errors="replace").decode())
    raise Fault('The answer must be {"move": "stay"}, {"move": "fold"} or {"move": "raise", "to": n}.')


def _common_to_wire(seen: View | Hand, seed: str) -> Wire:
    setup = seen.setup
    return {
        "game": setup.game,
        "variant": _variant_to_wire(setup.variant),
        "number": setup.number,
        "button": setup.button,
        **setup.stakes._asdict(),
        **({"dead_small_blind": True} if setup.dead_small_blind else {}),
        "seed": seed,
        "seat": seen.seat,
        "board": [card.text for card in seen.board],
        "actions": list(map(_action_to_wire, seen.actions)),
    }


# An action is sent again with every later view of its game, so messages share these dicts: do not change them.
_action_to_wire = lru_cache(maxsize=1024)(Action._asdict)
_variant_to_wire = lru_cache(maxsize=64)(Variant.to_dict)


def _setup(data: Wire, starts: dict[int, tuple[str, int]]) -> Setup:
    order = from_the_button(list(starts), data["button"])
    names, stacks = zip(*[starts[seat] for seat in order], strict=True)
    stakes = make(Stakes, _stakes_fields(data))
    dead = data.get("dead_small_blind", False)
    return make(Setup, (variant_in(data).compact, data["number"], data["button"], stakes, order, names, stacks, dead))


def _cards(names: Iterable[str]) -> Cards:
    return tuple([_CARD_NAMED[name] for name in names])


def _actions(data: Wire) -> tuple[Action, ...]:
    return tuple([make(Action, _action_fields(action)) for action in data["actions"]])
