"""Writes our games as PHH."""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping

from holecard.cards import Card
from holecard.errors import HolecardError
from holecard.poker.engine.record import Record
from holecard.poker.phh.codes import phh_code
from holecard.text import printable


def to_phh(record: Record, *, known: Collection[int] | None = None, showdown: Mapping[int, bool] | None = None) -> str:
    """One section of a .phhs file, named by the game's number.

    Only the seats in `known` have their cards written at the deal; by default all have. `showdown` gives the seats
    that show (True) or muck (False), in order; by default all who reach a showdown show.
    """
    setup, variant = record.setup, record.variant
    if not (code := phh_code(variant)):
        reason = f"PHH has no variant for {variant.name}: only no-limit, limit, omaha and short-deck can be written."
        raise HolecardError("bad_game", reason)
    bets = variant.bets_at(setup.stakes)
    small, big, ante = setup.stakes
    blinds = [big, 0] if setup.dead_small_blind else [small, big]
    shows = dict.fromkeys(record.showdown_order, True) if showdown is None else showdown
    fields = {
        "variant": code,
        "ante_trimming_status": True,
        "antes": [ante] * len(setup.order),
        "blinds_or_straddles": blinds + [0] * (len(setup.order) - 2),
        **({"small_bet": bets[0], "big_bet": bets[-1]} if bets else {"min_bet": big}),
        "starting_stacks": setup.stacks,
        "actions": list(_actions(record, known, shows)),
        "hand": setup.number,
        "seats": [seat + 1 for seat in setup.order],
        "players": [printable(name) for name in setup.names],
        "finishing_stacks": [a - b + c for a, b, c in zip(setup.stacks, record.paid, record.won, strict=True)],
    }
    # For booleans, integers, arrays and printable text, JSON is TOML.
    lines = [f"{name} = {json.dumps(value, ensure_ascii=False)}\n" for name, value in fields.items()]
    return f"[{setup.number}]\n{''.join(lines)}\n"


def written(cards: Iterable[Card]) -> str:
    """Cards as PHH spells them: `AsTd`."""
    return "".join("23456789TJQKA"[card.rank - 2] + card.suit.lower() for card in cards)


def _actions(record: Record, known: Collection[int] | None, showdown: Mapping[int, bool]) -> Iterator[str]:
    order = record.setup.order
    for position, cards in enumerate(record.holes):
        text = written(cards) if known is None or order[position] in known else "??" * len(cards)
        yield f"d dh p{position + 1} {text}"
    dealt = 0
    for round, size in record.variant.board_sizes.items():
        if cards := record.board[dealt:size]:
            yield f"d db {written(cards)}"
        dealt = size
        for action in record.actions:
            if action.round == round and not action.forced:
                verb = {"fold": "f", "stay": "cc", "raise": f"cbr {action.bet}"}[action.move]
                yield f"p{order.index(action.seat) + 1} {verb}"
        # After an all-in, the hands go face up before the rest of the board is dealt.
        if round == (record.actions[-1].round if record.showdown else "river"):
            for seat, shows in showdown.items():
                position = order.index(seat)
                yield f"p{position + 1} sm {written(record.holes[position]) if shows else ''}".rstrip()
