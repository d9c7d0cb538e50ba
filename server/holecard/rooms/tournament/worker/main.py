"""The process that plays a tournament and builds the frames of its games, so that the event loop does neither."""

import time
import zlib
from contextlib import ExitStack

import msgspec

from holecard.poker.engine.record import Record
from holecard.poker.frames.builder import build_frames
from holecard.rooms.agents.agent_folder import AgentFolder
from holecard.rooms.agents.file_agents import Unloadable, seat_files
from holecard.rooms.store import HistoryItem
from holecard.rooms.tournament import game_store, item_kinds
from holecard.rooms.tournament.options import TournamentPlan
from holecard.rooms.tournament.scores import Scores
from holecard.rooms.tournament.worker import messages
from holecard.rooms.tournament.worker.catch_up import repeat_decisions
from holecard.rooms.tournament.worker.remote_agent import RemoteAgent
from holecard.rooms.worker_calls import methods_of
from holecard.rooms.worker_process import Handler, Server, Working, serve

_BATCH_SECONDS = 0.25


class Tournament:
    def __init__(self, server: Server, cleanup: ExitStack) -> None:
        self.server, self.cleanup = server, cleanup
        self.retired_in: dict[int, int] = {}
        self.latest: Record

    def open(self, plan: TournamentPlan, folder: AgentFolder) -> None:
        """Seat the agents. It comes before any other call."""
        self.files = seat_files(folder, plan.file_seats, self.cleanup)
        names = zip(plan.remote_seats, plan.options.remote, strict=True)
        self.remote = {seat: RemoteAgent(name, seat, self.server) for seat, name in names}
        self.master = plan.master(lambda seat, _: {**self.files.agents, **self.remote}[seat])

    def catch_up(self, chunks: list[HistoryItem]) -> None:
        """Take up games that an earlier worker played."""
        for chunk in chunks:
            for line in game_store.unpack(chunk):
                record = Record.from_dict(msgspec.json.decode(line))
                playing = {seat: agent for seat, agent in self.files.agents.items() if seat not in self.retired_in}
                repeat_decisions(record, self.master.seed, playing)
                self.master.resume([record])
                self._note(record)
                if playing:
                    self.server.send(Working())

    def play(self, present: list[int], *, hidden: bool, finishing: bool) -> messages.Batch:
        """The next game or, if `finishing`, as many as fit in a moment. `present` are the remote seats worth asking."""
        for seat, agent in self.remote.items():
            agent.present = seat in present
        lines = []
        until = time.monotonic() + _BATCH_SECONDS
        for record in self.master.play():
            self._note(record)
            lines.append(msgspec.json.encode(record.to_dict()))
            for fault in record.faults:
                if fault.seat in self.remote:
                    payload: dict[str, object] = {"game": record.number, "round": fault.round, "message": fault.message}
                    self.remote[fault.seat].tell("fault", payload)
            if not finishing or time.monotonic() > until:
                break
        return self.batch(lines, hidden=hidden, last_only=finishing)

    def batch(self, lines: list[bytes], *, hidden: bool, last_only: bool = False) -> messages.Batch:
        """Without `lines`, it shows the latest game once more."""
        report = self.master.report(self.files.isolation)._replace(seed=None)
        scores = Scores.of(report, self.retired_in)
        first = report.games - len(lines) + 1
        return messages.Batch(
            first=first,
            last=report.games,
            chunks=game_store.pack(lines, first),
            frames=build_frames(self.latest, scores.seats_before(report.games), hidden=hidden, last_only=last_only),
            hidden=hidden,
            scores=scores,
            results=[HistoryItem(item_kinds.REPORT, 1, msgspec.json.encode(report.to_dict())), *self._logs()],
            over=self.master.done,
        )

    def _note(self, record: Record) -> None:
        self.latest = record
        for fault in record.faults:
            if fault.retired:
                self.retired_in.setdefault(fault.seat, record.number)

    def _logs(self) -> list[HistoryItem]:
        items = []
        for seat, log in self.files.logs.items():
            if text := log.text():
                failed = isinstance(self.files.agents[seat], Unloadable)
                kind = item_kinds.LOAD_FAILURE if failed else item_kinds.AGENT_LOG
                items.append(HistoryItem(kind, seat + 1, zlib.compress(text.encode(errors="replace"))))
        return items


def make_handler(server: Server, cleanup: ExitStack) -> Handler:
    return methods_of(Tournament(server, cleanup))


if __name__ == "__main__":
    serve(messages.Request, make_handler)
