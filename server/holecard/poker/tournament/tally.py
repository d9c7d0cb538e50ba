"""The running count of a tournament. It needs only the records, and does not grow with their number."""

from collections.abc import Sequence

from holecard.poker.engine.record import Record
from holecard.poker.tournament.standings import (
    IN_PROCESS,
    LOSSES_KEPT,
    FaultEntry,
    Loss,
    Report,
    Series,
    Standing,
    biggest,
    merit,
)
from holecard.poker.variants import Variant

FAULTS_KEPT = 10
"""Messages, for each agent."""
MOST_POINTS = 512


class Tally:
    """Every list goes by seat."""

    def __init__(self, names: Sequence[str], chips: int, variant: Variant) -> None:
        self.variant = variant
        self.names = list(names)
        self.games = 0
        self.chips = [chips] * len(names)
        self.live = list(range(len(names)))
        self.default_wins = [0] * len(names)
        self.showdown_wins = [0] * len(names)
        self.folds = [dict.fromkeys(variant.rounds, 0) for _ in names]
        self.out_after: list[int | None] = [None] * len(names)
        self.out_with = [0] * len(names)
        """The chips before the game that put it out."""
        self.faults = [0] * len(names)
        self.retired = [False] * len(names)
        self.messages: list[FaultEntry] = []
        self.losses: list[tuple[Loss, ...]] = [()] * len(names)
        self.loss_to_beat = [0] * len(names)
        self.stride = 1
        self.points = [self.chips[:]]
        """The chips after every `stride` games."""

    def add(self, record: Record) -> None:
        self.games += 1
        setup, _, _, actions, showdown, paid, won, pots, _, faults = record
        order, chips, least, loss_to_beat = setup.order, self.chips, self.variant.least_chips, self.loss_to_beat
        for position, seat in enumerate(order):
            lost = paid[position] - won[position]
            chips[seat] = left = chips[seat] - lost
            if lost > loss_to_beat[seat]:
                self._note_loss(seat, lost)
            if left < least:
                self.out_after[seat], self.out_with[seat] = self.games, left + lost
                self.live.remove(seat)
        wins = self.showdown_wins if showdown else self.default_wins
        for seat in pots[0].winners if len(pots) == 1 else record.winners:
            wins[seat] += 1
        if len(pots[0].seats) < len(order):
            for action in actions:
                if action.move == "fold":
                    self.folds[action.seat][action.round] += 1
        for seat, round, message, retired, _ in faults:
            self.faults[seat] += 1
            self.retired[seat] |= retired
            if self.faults[seat] <= FAULTS_KEPT or retired:
                self.messages.append(FaultEntry(self.names[seat], self.games, round, message))
        if self.games % self.stride == 0:
            self.points.append(chips[:])
            if len(self.points) > MOST_POINTS:
                del self.points[1::2]
                self.stride *= 2

    def _note_loss(self, seat: int, lost: int) -> None:
        losses = self.losses[seat] = biggest([*self.losses[seat], Loss(self.games, lost)])
        if len(losses) == LOSSES_KEPT:
            self.loss_to_beat[seat] = losses[-1].lost

    def report(self, seed: int | None = None, isolation: str = IN_PROCESS) -> Report:
        keys = [merit(self.variant, *row) for row in zip(self.out_after, self.chips, self.out_with, strict=True)]
        standings = [
            Standing(
                rank=1 + sum(other > keys[seat] for other in keys),
                agent=name,
                seat=seat,
                chips=self.chips[seat],
                default_wins=self.default_wins[seat],
                showdown_wins=self.showdown_wins[seat],
                folds=dict(self.folds[seat]),
                out_after=self.out_after[seat],
                faults=self.faults[seat],
                retired=self.retired[seat],
                played=self.out_after[seat] or self.games,
            )
            for seat, name in enumerate(self.names)
        ]
        standings.sort(key=lambda standing: standing.rank)
        faults, losses = tuple(self.messages), dict(zip(self.names, self.losses, strict=True))
        return Report(self.variant, seed, self.games, tuple(standings), faults, isolation, self._series(), losses)

    def _series(self) -> Series:
        games = (*range(0, self.games, self.stride), self.games)
        points = [*self.points[: len(games) - 1], self.chips]
        return Series(games, dict(zip(self.names, zip(*points, strict=True), strict=True)))
