"""The process that plays a tournament and films its games, so that the event loop does neither."""

import os
import signal
import time
from contextlib import ExitStack

import msgspec

from holecard.errors import HolecardError
from holecard.poker.engine.record import Record
from holecard.rooms.tournament import game_store
from holecard.rooms.tournament.frames.builder import film
from holecard.rooms.tournament.scores import Scores
from holecard.rooms.tournament.worker import messages
from holecard.rooms.tournament.worker.catch_up import rehearse
from holecard.rooms.tournament.worker.pipes import ServerPipes
from holecard.rooms.tournament.worker.seats import Remote, seat_files

_RUSH_SECONDS = 0.25


class Tournament:
    def __init__(self, order: messages.Open, line: ServerPipes, cleanup: ExitStack) -> None:
        terms = order.terms
        self.line = line
        self.files, self.isolation = seat_files(order, cleanup)
        names = zip(terms.remote_seats, terms.options.remote, strict=True)
        self.remote = {seat: Remote(name, seat, line) for seat, name in names}
        self.master = terms.master(lambda seat, _: {**self.files, **self.remote}[seat])
        self.latest: Record

    def retell(self, order: messages.Retell) -> None:
        for volume in order.volumes:
            for line in game_store.unbind(volume):
                self.latest = Record.from_dict(msgspec.json.decode(line))
                retired = self.master.tally.retired
                rehearse(self.latest, self.master.seed, {s: agent for s, agent in self.files.items() if not retired[s]})
                self.master.resume([self.latest])
                if self.files:
                    self.line.send(messages.Working())

    def play(self, order: messages.Play) -> messages.Reel:
        for seat, remote in self.remote.items():
            remote.present = seat in order.present
        lines = []
        until = time.monotonic() + _RUSH_SECONDS
        for record in self.master.play():
            self.latest = record
            lines.append(msgspec.json.encode(record.to_dict()))
            self._tell_faults()
            if not order.rush or time.monotonic() > until:
                break
        return self.reel(lines, hidden=order.hidden, last_only=order.rush)

    def reel(self, lines: list[bytes], *, hidden: bool, last_only: bool = False) -> messages.Reel:
        report = self.master.report(self.isolation)._replace(seed=None)
        scores = Scores.of(report)
        first = report.games - len(lines) + 1
        return messages.Reel(
            first=first,
            last=report.games,
            volumes=game_store.bind(lines, first),
            frames=film(self.latest, scores.by_seat(), hidden=hidden, last_only=last_only),
            hidden=hidden,
            scores=scores,
            report=msgspec.json.encode(report.to_dict()),
            over=self.master.done,
        )

    def _tell_faults(self) -> None:
        for fault in self.latest.faults:
            if fault.seat in self.remote and self.remote[fault.seat].present:
                payload = {"game": self.latest.number, "round": fault.round, "message": fault.message}
                self.line.send(messages.Tell(fault.seat, "fault", payload))


def serve(line: ServerPipes, cleanup: ExitStack) -> None:
    while True:
        match order := line.receive():
            case messages.Open():
                tournament = Tournament(order, line, cleanup)
                line.send(messages.Ready())
            case messages.Retell():
                tournament.retell(order)
                line.send(messages.Ready())
            case messages.Play():
                line.send(tournament.play(order))
            case messages.Recall():
                line.send(tournament.reel([], hidden=order.hidden))
            case messages.Replay():
                record = Record.from_dict(msgspec.json.decode(order.game))
                line.send(messages.Film(film(record, order.seats, hidden=order.hidden)))


def _leave(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    # Anything else that is raised during a game counts as the fault of the agent whose turn it is.
    raise KeyboardInterrupt


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _leave)
    try:
        with ExitStack() as cleanup:
            line = ServerPipes()
            try:
                serve(line, cleanup)
            except HolecardError as error:
                line.send(messages.Refusal(error.code, error.message))
            finally:
                signal.signal(signal.SIGTERM, signal.SIG_IGN)
    except KeyboardInterrupt:
        os._exit(0)


if __name__ == "__main__":
    main()
