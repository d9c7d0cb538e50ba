"""Tournaments in real rooms on the fake clock. Their workers' handlers run in the test's own process."""

import sqlite3
from contextlib import closing
from dataclasses import replace

from holecard.rooms.poker_services import PokerServices
from holecard.rooms.tournament.playback import WORKER
from holecard.rooms.tournament.results import Results
from holecard.rooms.tournament.table import TournamentTable
from holecard.rooms.tournament.worker import main, messages
from support.fake_clock import FakeServer
from support.tournament_worker import WorkerInProcess


class TournamentServer(FakeServer):
    def __init__(self, folder, limits=None, agents=None):
        self.agents = agents
        self.started = []
        self.workers_die = False
        self._services = None
        super().__init__(folder, limits, games={"poker": self._table})

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._stop_workers()
        self.store.close()

    def restart(self, after=0):
        self._stop_workers()
        super().restart(after)
        self.registry.adopt_unattended()

    def hosted(self, **options):
        self.create(game="poker", **options)
        return self.join("Host", token=self.host_token)

    def results(self, code=None):
        return Results(self.registry.read(code or self.code, "a"), for_teacher=True)

    def lines(self, code=None):
        return [line for run in self.results(code).games() for line in run]

    def sql(self, script):
        with closing(sqlite3.connect(self.folder / "holecard.db")) as database:
            database.executescript(script)

    @property
    def workers(self):
        return [worker for worker in self.started if not worker.stopped]

    def _table(self, room):
        if self._services is None or self._services.runtime is not self.clock:
            self.clock.worker = self._worker
            self._services = PokerServices(self.clock, replace(self.settings, agents=self.agents), self.store)
        return TournamentTable(room, self._services)

    def _worker(self, module, _priority):
        assert module == WORKER
        worker = WorkerInProcess(messages.Request, main.make_handler)
        self.started.append(worker)
        if self.workers_die:
            worker.stop()
        return worker

    def _stop_workers(self):
        for worker in self.workers:
            worker.stop()
