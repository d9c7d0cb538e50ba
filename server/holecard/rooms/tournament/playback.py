"""Keeps a tournament going: has games played, stores them, and shows their frames when each is due.

What to do next is always worked out afresh from the snapshot. So a failed write, a lost worker and a restarted server
need no paths of their own: whatever is in memory is used if it fits the snapshot, and fetched again if not.
"""

from holecard.errors import HolecardError
from holecard.rooms.log import note
from holecard.rooms.runtime import Timer
from holecard.rooms.store import StoreFailed
from holecard.rooms.table import RoomApi
from holecard.rooms.tournament import game_store
from holecard.rooms.tournament.frames import pace
from holecard.rooms.tournament.remote import RemoteTurns
from holecard.rooms.tournament.saved import DONE, PAUSED, RUNNING, Saved
from holecard.rooms.tournament.worker import messages
from holecard.rooms.tournament.worker_client import WorkerClient, WorkerLost

_RETRY_SECONDS = 0.5
_WORKERS_TRIED = 3
_RETURN_SECONDS = 8

_WORKER_FAILED = HolecardError("worker_failed", "The process that plays the games keeps stopping. Resume to try again.")


class Playback:
    saved: Saved

    def __init__(self, room: RoomApi) -> None:
        self._room = room
        self._runtime = room.runtime
        self._worker = WorkerClient(room.runtime)
        self.switchboard = RemoteTurns(room, self._worker.answer)
        self._reel: messages.Reel | None = None
        self._worker_at = 0
        """How many games the worker has played or been told of."""
        self._timer: Timer | None = None
        self._fetching = False
        self._released = False
        self._losses = 0
        self._expected_until = 0.0

    # Under the room's lock.

    def changed(self) -> None:
        self._room.afterwards(self._plan)

    def expect_agents(self) -> None:
        """Remote agents that lost their connection with the server get a moment to return."""
        if self.saved.moving:
            self._expected_until = self._runtime.now() + _RETURN_SECONDS

    def advance(self) -> None:
        """Show the next frame, if it is at hand."""
        saved, reel = self.saved, self._at_hand()
        self.changed()
        if reel is None or not saved.moving:
            return
        if reel.last > saved.stored:
            for volume in reel.volumes:
                self._room.add_history(volume.kind, volume.number, volume.body)
            saved.stored = reel.last
        if reel.hidden != saved.hidden:
            return
        coming = [
            frame for frame in reel.frames if (frame.number, frame.frame) > (saved.frame.number, saved.frame.frame)
        ]
        # Frames are not stored, and a later release may cut the game on show into fewer.
        coming = coming or reel.frames[-1:]
        if saved.finishing or saved.skipping:
            saved.frame = coming[-1]
        else:
            saved.frame = coming[0] if saved.steps else pace.following(saved.frame, coming, saved.speed)
        saved.shown_at, saved.steps, saved.skipping = self._runtime.now(), max(saved.steps - 1, 0), False
        if saved.frame is coming[-1]:
            saved.played, saved.scores = reel.last, reel.scores
            self._room.add_history(game_store.REPORT, 1, reel.report)
            if reel.over:
                saved.stop(DONE)
                self._room.afterwards(lambda: note("finished", room=self._room.code, games=reel.last))

    # As tasks of their own.

    def plan_in(self, seconds: float) -> None:
        self._cancel()
        self._timer = self._runtime.later(seconds, self._plan)

    def release(self) -> None:
        self._released = True
        self._cancel()
        self.switchboard.hang_up()
        self._worker.stop()

    def _cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _plan(self) -> None:
        self._cancel()
        saved = self.saved
        self.switchboard.review(saved.remote)
        if saved.phase == DONE or self._released:
            self._worker.stop()
        elif not saved.moving:
            self._worker.rest()
        else:
            self._worker.rouse()
            if not self._fetching:
                self._go_on()

    def _go_on(self) -> None:
        if (wait := self._wait()) > 0:
            self.plan_in(wait)
        elif self._at_hand():
            self._show()
        else:
            self._fetch()

    def _wait(self) -> float:
        saved, now = self.saved, self._runtime.now()
        if not self._at_hand():
            away = any(seat.member and self.switchboard.status(seat) == "away" for seat in saved.remote)
            return self._expected_until - now if away and saved.played == saved.stored else 0
        if saved.phase != RUNNING:
            return 0
        hold = pace.SHORTEST_SECONDS if saved.finishing else pace.hold(saved.frame, saved.speed)
        # The clock may have been set back since.
        return saved.shown_at + hold - now if saved.shown_at <= now else 0

    def _at_hand(self) -> messages.Reel | None:
        saved, reel = self.saved, self._reel
        if reel is None:
            return None
        if saved.played == saved.stored:
            return reel if reel.volumes and reel.first == saved.stored + 1 else None
        return reel if reel.last == saved.stored and reel.hidden == saved.hidden else None

    def _show(self) -> None:
        def if_still_due() -> None:
            if not (self.saved.moving and self._at_hand()) or self._wait() > 0:
                raise HolecardError("stale", "Another change came first.")
            self.advance()

        try:
            self._room.change(if_still_due)
        except HolecardError as error:
            self.plan_in(0 if error.code == "stale" else _RETRY_SECONDS)

    def _fetch(self) -> None:
        self._fetching, delay = True, _RETRY_SECONDS
        try:
            self._reel = self._order_reel()
            self._worker_at, self._losses, delay = self._reel.last, 0, 0
        except StoreFailed:
            self._worker.stop()
        except HolecardError as error:
            self._halt(error)
        except WorkerLost as error:
            if self.saved.moving and not self._released:
                note("worker_lost", room=self._room.code, reason=str(error))
                self._losses += 1
            if self._losses >= _WORKERS_TRIED:
                self._halt(_WORKER_FAILED)
        finally:
            self._fetching = False
            self.switchboard.hang_up()
            if self._released:
                self._worker.stop()
            else:
                self.plan_in(delay)

    def _order_reel(self) -> messages.Reel:
        stored, on_show = self.saved.stored, self.saved.played < self.saved.stored
        if not self._worker.alive or self._worker_at != stored:
            self._start_worker(stored)
        saved = self.saved
        if on_show:
            return self._worker.order(messages.Recall(saved.hidden), messages.Reel)
        present = [seat.seat for seat in saved.remote if self.switchboard.status(seat) == "connected"]
        return self._worker.order(messages.Play(saved.hidden, saved.finishing, present), messages.Reel, self._carry)

    def _start_worker(self, stored: int) -> None:
        settings = self._room.settings
        folder, data = (str(path.resolve()) if path else None for path in (settings.agents, settings.data))
        self._worker.start()
        self._worker.order(messages.Open(self.saved.terms, folder, data), messages.Ready)
        self._worker_at = 0
        for shelf in game_store.shelves(self._room.history, 0, stored):
            self._worker.order(messages.Retell(shelf), messages.Ready)
            self._worker_at = shelf[-1].number
        if self._worker_at != stored:
            raise WorkerLost("the stored games do not match the snapshot")

    def _carry(self, message: messages.Ask | messages.Tell) -> None:
        seat = next(seat for seat in self.saved.remote if seat.seat == message.seat)
        self.switchboard.carry(message, seat, self.saved.terms.options.decision_seconds)

    def _halt(self, error: HolecardError) -> None:
        def pause() -> None:
            if self.saved.phase != DONE:
                self.saved.stop(PAUSED)
                self.saved.error = error.to_dict()

        note("halted", room=self._room.code, reason=error.message)
        try:
            self._room.change(pause)
        except HolecardError:
            return
        self._losses = 0
