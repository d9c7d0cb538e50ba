"""The process that plays a tournament and films its games, so that the event loop does neither."""

import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

import msgspec

from holecard.errors import HolecardError
from holecard.poker.agent import PokerAgent, StandIn
from holecard.poker.faults import Fault
from holecard.poker.hand import Hand
from holecard.poker.moves import Move
from holecard.poker.record import Record
from holecard.poker.report import IN_PROCESS
from holecard.poker.view import View
from holecard.poker.wire import hand_to_wire, move_from_wire, view_to_wire
from holecard.rooms.poker import messages, volumes
from holecard.rooms.poker.camera import film
from holecard.rooms.poker.catalogue import read_folder
from holecard.rooms.poker.rehearsal import rehearse
from holecard.rooms.poker.scores import Scores

_RUSH_SECONDS = 0.25


class Line:
    """The pipes to the server."""

    def __init__(self) -> None:
        self._out = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
        self._decode: Callable[[bytes], messages.FromServer] = msgspec.json.Decoder(messages.FromServer).decode
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._listen, daemon=True).start()

    def send(self, message: messages.FromWorker) -> None:
        try:
            self._out.write(msgspec.json.encode(message) + b"\n")
            self._out.flush()
        except BrokenPipeError:
            self._lines.put(b"")
            raise KeyboardInterrupt from None

    def receive(self) -> messages.FromServer:
        if line := self._lines.get():
            return self._decode(line)
        raise KeyboardInterrupt

    def _listen(self) -> None:
        """In a thread, so that the server's end is noticed even while an agent is being waited for."""
        with os.fdopen(os.dup(sys.stdin.fileno()), "rb") as lines:
            for line in lines:
                self._lines.put(line)
        self._lines.put(b"")
        os.kill(os.getpid(), signal.SIGTERM)


class Remote(StandIn):
    def __init__(self, name: str, seat: int, line: Line) -> None:
        super().__init__(name)
        self.seat = seat
        self.line = line
        self.present = False

    def decide(self, view: View) -> Move:
        if not self.present:
            raise Fault("It was not connected, or had stopped answering.")
        self.line.send(messages.Ask(self.seat, view_to_wire(view, self)))
        answer = self.line.receive()
        assert isinstance(answer, messages.Answer)
        self.present = answer.present
        return move_from_wire(answer.move)

    def remember(self, hand: Hand) -> None:
        if self.present:
            self.line.send(messages.Tell(self.seat, "remember", {"hand": hand_to_wire(hand, self)}))


class Tournament:
    def __init__(self, order: messages.Open, line: Line, cleanup: ExitStack) -> None:
        terms = order.terms
        self.line = line
        self.isolation = IN_PROCESS
        self.files = self._seat_files(order, cleanup) if terms.from_folder else {}
        names = zip(terms.remote_seats, terms.options.remote, strict=True)
        self.remote = {seat: Remote(name, seat, line) for seat, name in names}
        self.master = terms.master(lambda seat, _: {**self.files, **self.remote}[seat])
        self.latest: Record

    def _seat_files(self, order: messages.Open, cleanup: ExitStack) -> dict[int, PokerAgent]:
        from holecard.arena.lineup import seated

        entries = {entry.name: entry for entry in read_folder(Path(order.folder) if order.folder else None).entries}
        terms = order.terms
        for name in terms.from_folder:
            if name not in entries:
                raise HolecardError("agent_missing", f"The server's folder no longer has the agent {name}.")
        wanted = {seat: entries[name] for seat, name in enumerate(terms.options.lineup) if name in terms.from_folder}
        hidden = [Path(order.data)] if order.data else []
        lineup = cleanup.enter_context(seated(wanted.values(), hidden=hidden, strict=False))
        self.isolation = str(lineup.isolation)
        for entry, agent in zip(wanted.values(), lineup.agents, strict=True):
            # The master numbers equal names, as it did for the table that is on show.
            agent.name = entry.name
        return dict(zip(wanted, lineup.agents, strict=True))

    def retell(self, order: messages.Retell) -> None:
        for volume in order.volumes:
            for line in volumes.unbind(volume):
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
            lines.append(msgspec.json.encode(self.latest.to_dict()))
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
            volumes=volumes.bind(lines, first),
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


def serve(line: Line, cleanup: ExitStack) -> None:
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
            line = Line()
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
