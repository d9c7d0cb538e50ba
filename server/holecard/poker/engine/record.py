"""Everything about one finished game. As a dict, it is a line of hands.jsonl."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any, NamedTuple

from holecard.cards import Card
from holecard.poker.engine.pots import Payout, Pot
from holecard.poker.engine.setup import Action, Cards, HasSetup, Setup, from_the_button, make
from holecard.poker.faults import FaultNote
from holecard.poker.hand import Hand, Result, results
from holecard.poker.variants import Stakes, variant_in


class _RecordFields(NamedTuple):
    setup: Setup
    holes: tuple[Cards, ...]
    board: Cards
    actions: tuple[Action, ...]
    showdown: bool
    paid: tuple[int, ...]
    won: tuple[int, ...]
    pots: tuple[Pot, ...]
    returned: Payout | None
    faults: tuple[FaultNote, ...]


class Record(_RecordFields, HasSetup):
    """It holds every hole card, so it is never for an agent. `holes`, `paid` and `won` go by position."""

    __slots__ = ()

    @property
    def seats(self) -> tuple[Result, ...]:
        return results(self.setup, self.holes, self.paid, self.won, self.actions)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won or shared a pot."""
        if len(self.pots) == 1:
            return self.pots[0].winners
        return tuple(dict.fromkeys(seat for pot in self.pots for seat in pot.winners))

    @property
    def payouts(self) -> tuple[Payout, ...]:
        """All that is paid out, a returned bet included. The winner of an empty pot is listed with 0."""
        winners = self.winners
        rows = zip(self.setup.order, self.won, strict=True)
        return tuple(Payout(seat, chips) for seat, chips in rows if chips or seat in winners)

    @property
    def showdown_order(self) -> tuple[int, ...]:
        """The seats at the showdown, from the last to raise in the last round of betting, or else the first."""
        if not self.showdown:
            return ()
        order, last_round = self.setup.order, self.actions[-1].round
        raisers = [action.seat for action in self.actions if action.round == last_round and action.move == "raise"]
        first = order.index(raisers[-1]) if raisers else 0
        return tuple(seat for seat in (*order[first:], *order[:first]) if seat in self.pots[0].seats)

    def hands(self, showing: Collection[int] | None = None) -> list[Hand]:
        """The game as each position saw it. `showing` are the seats that showed: by default, all at a showdown."""
        setup, board, actions, showdown = self.setup, self.board, self.actions, self.showdown
        if showing is None:
            showing = self.pots[0].seats if showdown else ()
        held = list(zip(setup.order, self.holes, strict=True))
        shown = tuple([cards if seat in showing else () for seat, cards in held])
        public = results(setup, shown, self.paid, self.won, actions)
        winners = tuple([setup.names[setup.order.index(seat)] for seat in self.winners])
        return [make(Hand, (setup, seat, cards, board, actions, showdown, winners, public)) for seat, cards in held]

    def to_dict(self) -> dict[str, Any]:
        setup = self.setup
        rows = sorted(zip(setup.order, setup.names, setup.stacks, self.holes, strict=True))
        actions = [{"seat": act.seat, "round": act.round, "move": act.move, "paid": act.paid} for act in self.actions]
        line = {
            "number": setup.number,
            **setup.variant.labels(),
            "button": setup.button,
            "board": [card.text for card in self.board],
            "showdown": self.showdown,
            "seats": [
                {"seat": seat, "agent": name, "chips": chips, "cards": [card.text for card in cards]}
                for seat, name, chips, cards in rows
            ],
            "actions": actions,
            "payouts": [payout._asdict() for payout in self.payouts],
            "pots": [
                {"chips": chips, "seats": list(seats), "winners": list(winners), "shares": list(shares)}
                for chips, seats, winners, shares in self.pots
            ],
            "faults": [fault._asdict() for fault in self.faults],
        }
        if self.variant.betting.can_raise:
            for written, action in zip(actions, self.actions, strict=True):
                written.update(bet=action.bet, all_in=action.all_in)
            line.update(setup.stakes._asdict(), returned=self.returned._asdict() if self.returned else None)
        if setup.dead_small_blind:
            line["dead_small_blind"] = True
        return line

    @classmethod
    def from_dict(cls, line: dict[str, Any]) -> Record:
        seats = {row["seat"]: row for row in line["seats"]}
        order = from_the_button(sorted(seats), line["button"])
        rows = [seats[seat] for seat in order]
        stakes = Stakes(*(line.get(field, 0) for field in Stakes._fields))
        names, stacks = tuple(row["agent"] for row in rows), tuple(row["chips"] for row in rows)
        paid = dict.fromkeys(order, 0)
        actions = []
        for act in line["actions"]:
            seat, chips = act["seat"], act["paid"]
            paid[seat] += chips
            bet, all_in = act.get("bet", chips), act.get("all_in", False)
            actions.append(make(Action, (seat, seats[seat]["agent"], act["round"], act["move"], chips, bet, all_in)))
        won = {payout["seat"]: payout["chips"] for payout in line["payouts"]}
        dead = line.get("dead_small_blind", False)
        return cls(
            Setup(variant_in(line).compact, line["number"], line["button"], stakes, order, names, stacks, dead),
            tuple(tuple(map(Card, row["cards"])) for row in rows),
            tuple(map(Card, line["board"])),
            tuple(actions),
            line["showdown"],
            tuple(paid.values()),
            tuple(won.get(seat, 0) for seat in order),
            tuple(Pot(p["chips"], tuple(p["seats"]), tuple(p["winners"]), tuple(p["shares"])) for p in line["pots"]),
            Payout(**line["returned"]) if line.get("returned") else None,
            tuple(FaultNote(**fault) for fault in line["faults"]),
        )
