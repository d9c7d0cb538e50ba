"""Plays a recorded hand through our own betting rules, and says where it breaks them."""

from __future__ import annotations

from collections.abc import Sequence

from holecard.errors import quoted
from holecard.poker.engine.betting.limits import Limit, PotLimit
from holecard.poker.engine.betting.no_limit import NoLimit
from holecard.poker.engine.legality import why_no_raise
from holecard.poker.engine.pots import settle
from holecard.poker.engine.setup import Setup, Turn
from holecard.poker.moves import FOLD, STAY, Move, raise_to
from holecard.poker.phh.history import Amounts, History, NotReplayed
from holecard.poker.phh.known_cards import KnownCards
from holecard.poker.phh.money import Money
from holecard.poker.phh.steps import Broken, Step, Unsettled, read_step
from holecard.poker.variants import BettingStructure, Stakes

_BETTING_VERBS = ("f", "cc", "cbr")


def replay(history: History) -> Amounts | NotReplayed:
    """The stacks after the hand. No missing action is made up."""
    action = 0
    try:
        steps = []
        for text in history.actions:
            action += 1
            steps.append(read_step(text, len(history.stacks)))
        hand, action = _Replay(history, steps), 0
        for action, step in enumerate(steps, 1):  # noqa: B007 - read below, if the step fails
            hand.take(step)
        action = 0
        return hand.finish()
    except Broken as broken:
        place = f", action {action}, {quoted(history.actions[action - 1])}" if action else ""
        reason = f"Hand {history.name[:40]}{place}: {broken}."
        return NotReplayed(history.name, reason, not isinstance(broken, Unsettled))


class _Recorded(NoLimit):
    """Betting with a history's amounts. Its forced bets may be any amounts from anyone, so `_Replay` posts them."""

    def __init__(self, setup: Setup, least_bets: Sequence[int]) -> None:
        super().__init__(setup, setup.variant)
        self.least_bets = dict(zip(setup.variant.rounds, least_bets, strict=True))

    def _begin(self, round: str) -> list[int]:
        waiting = super()._begin(round)
        # Some rooms, and PokerKit, let a round's first wager reopen the betting even if it is a short all-in.
        self.reopening = 0
        return waiting


class _RecordedLimit(_Recorded, Limit):
    pass


class _RecordedPotLimit(_Recorded, PotLimit):
    pass


_RECORDED = {
    BettingStructure.NO_LIMIT: _Recorded,
    BettingStructure.LIMIT: _RecordedLimit,
    BettingStructure.POT_LIMIT: _RecordedPotLimit,
}


class _Replay:
    def __init__(self, history: History, steps: Sequence[Step]) -> None:
        self.history = history
        self.variant = variant = history.variant
        forced = (*history.antes, *history.blinds, *history.least_bets)
        self.money = money = Money((*history.stacks, *forced, *(step.amount for step in steps)))
        self.stacks = tuple(map(money.chips, history.stacks))
        order = tuple(range(len(self.stacks)))
        setup = Setup(variant.compact, 1, order[-1], Stakes(), order, history.players, self.stacks)
        self.betting = _RECORDED[variant.betting](setup, [money.chips(bet) for bet in history.least_bets])
        self.cards = KnownCards(len(order), variant)
        self._post(next((step.position for step in steps if step.verb in _BETTING_VERBS), -1))
        self.rounds = list(variant.rounds)
        """Those whose cards have not been dealt."""
        self._engine = self.betting.turns()
        self._next_turn = next(self._engine)

    @property
    def turn(self) -> Turn | None:
        """The engine's next turn, once the history has dealt the cards of its round."""
        return None if self.betting.round in self.rounds else self._next_turn

    def _post(self, first_to_act: int) -> None:
        history, betting = self.history, self.betting
        # Antes that are not trimmed are nobody's bet: even a player who could not pay in full can win them all.
        post_antes = betting.post_antes if history.trims_antes else betting.post_dead_antes
        post_antes(list(map(self.money.chips, history.antes)))
        for position, blind in enumerate(history.blinds):
            betting.post_blind(position, abs(self.money.chips(blind)))
        # A negative blind is a newcomer's post: it counts as a bet, but does not move the first turn.
        blinds = [bet if blind > 0 else 0 for bet, blind in zip(betting.bets, history.blinds, strict=True)]
        betting.opener = len(blinds) - blinds[::-1].index(max(blinds))
        if len(blinds) == 2 and blinds[0] == blinds[1] and first_to_act == 1:
            betting.opener = 1

    def take(self, step: Step) -> None:
        if step.verb:
            self._check_for_unknown_all_in(step)
        if step.verb in _BETTING_VERBS:
            self._bet(step)
        elif step.verb:
            self._pass_needless_check()
            {"dh": self._deal_hole, "db": self._deal_board, "sm": self._show, "muck": self._show}[step.verb](step)

    def _check_for_unknown_all_in(self, step: Step) -> None:
        """A player whose stack is unknown may have been all-in, which would explain a step that seems wrong."""
        betting, turn = self.betting, self.turn
        unknown = [position for position in betting.live if self.history.stacks[position].is_infinite()]
        if not (turn and unknown):
            return
        paid = {action.seat for action in betting.actions if action.paid}
        if step.verb == "cbr" and step.position == turn[0]:
            explained = step.position in unknown and betting.high < self.money.chips(step.amount) < turn[2]
        elif step.verb in _BETTING_VERBS:
            explained = step.position != turn[0] and turn[0] in unknown and turn[0] in paid
        else:
            explained = step.verb != "dh" and not turn[1] and not paid.isdisjoint(unknown)
        if explained:
            raise Unsettled("a player seems to be all-in, but the stacks are unknown, so the pots cannot be told")

    def _deal_hole(self, step: Step) -> None:
        hole, size = self.cards.holes[step.position], self.variant.hole_cards
        if len(hole) + len(step.cards) > size:
            raise Broken(f"p{step.position + 1} would have more than {size} hole cards")
        self.cards.deal(step.cards, hole)
        if all(len(hole) == size for hole in self.cards.holes):
            del self.rounds[0]

    def _deal_board(self, step: Step) -> None:
        if self.turn or len(self.rounds) not in (1, 2, 3) or len(self.betting.live) == 1:
            raise Broken(self._expected() or "the hand is over")
        size, board = self.variant.board_sizes[self.rounds[0]], self.cards.board
        if len(board) + len(step.cards) > size:
            raise Broken(f"that is too many cards for the {self.rounds[0]}")
        self.cards.deal(step.cards, board)
        if len(board) == size:
            del self.rounds[0]

    def _bet(self, step: Step) -> None:
        if self.turn is None or self.turn[0] != step.position:
            raise Broken(self._expected() or "the betting is over")
        position, _, least, most = self.turn
        move: Move
        if step.verb != "cbr":
            move = FOLD if step.verb == "f" else STAY
        elif not most:
            totals = self.betting.totals
            reach = max(totals[other] for other in self.betting.live if other != position)
            capped = self.betting.raises == self.variant.most_raises
            raise Broken(why_no_raise(totals[position], self.betting.high, reach, capped))
        elif least <= (bet := self.money.chips(step.amount)) <= most:
            move = raise_to(bet)
        else:
            raise Broken(f"the amount must be from {self.money.amount(least):f} to {self.money.amount(most):f}")
        self._next_turn = self._engine.send(move)

    def _pass_needless_check(self) -> None:
        """Most histories leave out the check of a player whose opponents are all all-in: it decides nothing."""
        if self.turn and self.betting.is_unopposed(self.turn[0]):
            self._bet(Step("cc", self.turn[0]))

    def _show(self, step: Step) -> None:
        can_bet = sum(self.betting.stacks[position] > 0 for position in self.betting.live)
        if self.turn or "preflop" in self.rounds or (self.rounds and can_bet > 1):
            raise Broken(self._expected())
        if step.verb == "sm":
            self.cards.show(step.position, step.cards)
        elif step.position not in self.cards.mucked:
            self.cards.mucked.append(step.position)

    def _expected(self) -> str:
        """What has to happen next, or nothing if the pots can be paid."""
        if "preflop" in self.rounds:
            size = self.variant.hole_cards
            short = next(position for position, hole in enumerate(self.cards.holes) if len(hole) < size)
            return f"p{short + 1} has yet to be dealt {size} cards"
        if self.turn:
            return f"p{self.turn[0] + 1} is to act"
        if self.rounds and len(set(self.betting.live) - set(self.cards.mucked)) > 1:
            return f"the {self.rounds[0]} has yet to be dealt"
        return ""

    def finish(self) -> Amounts:
        self._pass_needless_check()
        betting = self.betting
        if expected := self._expected():
            so_far = tuple(map(self.money.amount, betting.stacks))
            if so_far == self.history.recorded_stacks:
                return so_far
            raise Unsettled(f"the actions end before the hand does: {expected}")
        paid = [before - left for before, left in zip(self.stacks, betting.stacks, strict=True)]
        self.cards.hide_what_was_not_shown(betting.live)
        pots, _, won = settle(betting.order, paid, self.cards.strengths(betting.live), betting.dead)
        for pot in pots:
            self.cards.check_decided(pot.seats)
        return tuple(self.money.amount(left + chips) for left, chips in zip(betting.stacks, won, strict=True))
