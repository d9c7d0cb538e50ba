"""Keeps a tournament going: has games played, stores them, and shows each frame when it is due.

The next step is always worked out again from the snapshot. So a failed write, a lost worker and a restarted server
need no code of their own: what is in memory is used if it fits the snapshot, and is fetched again if not.
"""

import re
from contextlib import suppress

from holecard.errors import HolecardError
from holecard.rooms.agents.remote import RemoteAgents
from holecard.rooms.poker_services import PokerServices
from holecard.rooms.runtime import Priority
from holecard.rooms.store import StoreFailed
from holecard.rooms.table import RoomApi
from holecard.rooms.timers import Alarm
from holecard.rooms.tournament import game_store, pace
from holecard.rooms.tournament.saved import DONE, PAUSED, RUNNING, Saved
from holecard.rooms.tournament.worker import messages
from holecard.rooms.tournament.worker.main import Tournament
from holecard.rooms.worker_calls import in_worker
from holecard.rooms.worker_client import WorkerClient, WorkerLost

WORKER = Tournament.__module__

_RETRY_SECONDS = 0.5
_RETURN_SECONDS = 8
# Longer than ten agents' time banks, and than a remote agent's longest turn.
_WORKER_TIMEOUT_SECONDS = 180

_WORKER_FAILED = HolecardError("worker_failed", "The process that plays the games keeps stopping. Resume to try again.")


def _cannot_store(reason: str | None) -> HolecardError:
    # Only this much of the store's own text is public: the rest may name hosts and paths.
    cause = (
        "its disk is full"
        if re.search("full|no space", reason or "", re.IGNORECASE)
        else "its database does not take changes"
    )
    return HolecardError(
        "cannot_store",
        f"The server cannot save the tournament, because {cause}. "
        "Nothing is lost, and it goes on by itself as soon as it can be saved.",
    )


class Playback:
    saved: Saved

    def __init__(self, room: RoomApi, services: PokerServices) -> None:
        self.remote = RemoteAgents(room, lambda: self.saved.remote)
        self.store_error: HolecardError | None = None
        """Why the last try to show a frame could not be stored. Such tries go on until one can."""
        self._room = room
        self._runtime = room.runtime
        self._services = services
        self._worker = WorkerClient(
            room.runtime,
            WORKER,
            messages.Reply,
            timeout=_WORKER_TIMEOUT_SECONDS,
            idle=services.idle_workers,
            priority=Priority.LOW,
        )
        self._batch: messages.Batch | None = None
        self._worker_at = 0
        """How many games the worker has played or been told of."""
        self._alarm = Alarm(room.runtime, self._next_step)
        self._fetching = False
        self._released = False
        self._expected_until = 0.0

    # Under the room's lock.

    def changed(self) -> None:
        self._room.after_store(self._next_step)

    def expect_agents(self) -> None:
        """Give remote agents that lost their connection with the server a moment to return."""
        if self.saved.advancing:
            self._expected_until = self._runtime.now() + _RETURN_SECONDS

    def advance(self) -> None:
        """Show the next frame, if its game has been played."""
        saved, batch = self.saved, self._usable_batch()
        self.changed()
        if batch is None or not saved.advancing:
            return
        if batch.last > saved.stored:
            for chunk in batch.chunks:
                self._room.add_history(chunk.kind, chunk.number, chunk.body)
            saved.stored = batch.last
        if batch.hidden != saved.hidden:
            return
        shown = (saved.frame.number, saved.frame.frame)
        # Frames are not stored, and a later release may cut the game on show into fewer.
        coming = [frame for frame in batch.frames if (frame.number, frame.frame) > shown] or batch.frames[-1:]
        if saved.finishing or saved.skipping:
            saved.frame = coming[-1]
        else:
            saved.frame = coming[0] if saved.steps else pace.following(saved.frame, coming, saved.speed)
        saved.shown_at, saved.steps, saved.skipping = self._runtime.now(), max(saved.steps - 1, 0), False
        if saved.frame is coming[-1]:
            saved.played, saved.scores = batch.last, batch.scores
            for item in batch.results:
                self._room.add_history(item.kind, item.number, item.body)
            if batch.over:
                saved.enter(DONE)
                self._room.log("finished", games=batch.last)

    # As tasks of their own.

    def continue_in(self, seconds: float) -> None:
        self._alarm.cancel()
        self._alarm.set(self._runtime.now() + seconds)

    def release(self) -> None:
        self._released = True
        self._alarm.discard()
        self.remote.release()
        self._worker.stop()

    def _next_step(self) -> None:
        self._alarm.cancel()
        self.remote.review()
        if self.saved.phase == DONE or self._released:
            self._worker.stop()
        elif not self.saved.advancing:
            self.store_error = None
            self._worker.stop_when_idle()
        else:
            self._worker.keep()
            if self._fetching:
                return
            if (wait := self._seconds_to_wait()) > 0:
                self.continue_in(wait)
            elif self._usable_batch():
                self._show()
            else:
                self._fetch()

    def _seconds_to_wait(self) -> float:
        saved, now = self.saved, self._runtime.now()
        if not self._usable_batch():
            away = any(seat.member and self.remote.status(seat) == "away" for seat in saved.remote)
            return self._expected_until - now if away and saved.played == saved.stored else 0
        if saved.phase != RUNNING:
            return 0
        seconds = pace.SHORTEST_SECONDS if saved.finishing else pace.seconds_on_show(saved.frame, saved.speed)
        # The clock may have been set back since.
        return saved.shown_at + seconds - now if saved.shown_at <= now else 0

    def _usable_batch(self) -> messages.Batch | None:
        """The batch in memory, if the next frame comes from it."""
        saved, batch = self.saved, self._batch
        if batch is None:
            return None
        if saved.played == saved.stored:
            return batch if batch.chunks and batch.first == saved.stored + 1 else None
        return batch if batch.last == saved.stored and batch.hidden == saved.hidden else None

    def _show(self) -> None:
        failed_before = self.store_error is not None

        def if_still_due() -> None:
            if not (self.saved.advancing and self._usable_batch()) or self._seconds_to_wait() > 0:
                raise HolecardError("stale", "Another change came first.")
            self.store_error = None
            self.advance()

        try:
            self._room.change(if_still_due)
        except HolecardError as error:
            if error.code in ("unavailable", "damaged") and not self._released:
                self.store_error = error if error.code == "damaged" else _cannot_store(self._room.write_error)
                if not failed_before:
                    self._room.rebroadcast()
            self.continue_in(0 if error.code == "stale" else _RETRY_SECONDS)

    def _fetch(self) -> None:
        self._fetching, delay = True, _RETRY_SECONDS
        try:
            if self._worker_at != self.saved.stored:
                self._worker.stop()
            self._batch = self._worker.run(self._request_batch, self._catch_up, self._wants_games)
            self._worker_at, delay = self._batch.last, 0
        except StoreFailed:
            self._worker.stop()
        except HolecardError as error:
            self._worker.stop()
            self._pause_with(error)
        except WorkerLost:
            if self._wants_games():
                self._pause_with(_WORKER_FAILED)
        finally:
            self._fetching = False
            self.remote.cancel()
            if self._released:
                self._worker.stop()
            else:
                self.continue_in(delay)

    def _wants_games(self) -> bool:
        return self.saved.advancing and not self._released

    def _request_batch(self) -> messages.Batch:
        saved = self.saved
        if saved.played < saved.stored:
            return in_worker(self._worker, Tournament.batch)([], hidden=saved.hidden)
        present = [seat.seat for seat in saved.remote if self.remote.status(seat) == "connected"]
        play = in_worker(self._worker, Tournament.play, self._relay)
        return play(present, hidden=saved.hidden, finishing=saved.finishing)

    def _catch_up(self) -> None:
        self.remote.cancel()
        plan, stored = self.saved.plan, self.saved.stored
        in_worker(self._worker, Tournament.open)(plan, self._services.folder_with(plan.file_seats.values()))
        self._worker_at = 0
        for chunks in game_store.pages(self._room.history, 0, stored):
            in_worker(self._worker, Tournament.catch_up)(chunks)
            self._worker_at = chunks[-1].number
        if self._worker_at != stored:
            raise WorkerLost("the stored games do not match the snapshot")

    def _relay(self, message: messages.Ask | messages.Tell) -> None:
        """From the worker to a remote agent."""
        if isinstance(message, messages.Tell):
            self.remote.tell(message.seat, message.event, message.payload)
        else:
            seconds = self.saved.plan.options.decision_seconds
            self.remote.ask(
                message.seat, message.view, seconds, lambda *answer: self._worker.send(messages.Answer(*answer))
            )

    def _pause_with(self, error: HolecardError) -> None:
        def pause() -> None:
            if self.saved.phase != DONE:
                self.saved.enter(PAUSED)
                self.saved.error = error.to_dict()
                self._room.log("halted", reason=error.message)

        with suppress(HolecardError):
            self._room.change(pause)
