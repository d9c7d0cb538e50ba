"""Lets rooms that are ready at the same moment share one transaction."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext

from msgspec import Struct

from holecard.rooms.store import Change, StoreFailed

_MOST_CHANGES = 200
_LARGE_BYTES = 256 * 1024


class Write(Struct, gc=False):
    change: Change
    noted: float
    """It is brought up to date if the change is stored."""
    claim: int = 0
    outcome: bool | StoreFailed | None = None
    """False if the room was not this node's, or not at the `seq` before."""


class SharedCommits:
    """Whoever gets the lock commits every change that is waiting for it. `commit` sets each one's outcome."""

    def __init__(
        self, commit: Callable[[Sequence[Write]], None], lock: AbstractContextManager[object], *, one_writer: bool
    ) -> None:
        self._lock_for_large = lock if one_writer else nullcontext()
        self._commit = commit
        self._lock = lock
        self._waiting: deque[Write] = deque()

    def store(self, write: Write) -> bool:
        """Returns only once its transaction has ended."""
        history = write.change.history
        if history and sum(len(item.body) for item in history) > _LARGE_BYTES:
            # An upload takes too long to share a transaction with other rooms' moves.
            with self._lock_for_large:
                self._commit([write])
        else:
            self._waiting.append(write)
            with self._lock:
                while write.outcome is None:
                    self._commit_waiting()
        if isinstance(write.outcome, StoreFailed):
            raise without_traceback(write.outcome)
        return bool(write.outcome)

    def _commit_waiting(self) -> None:
        writes: dict[str, Write] = {}
        # On PostgreSQL they make one statement, which can change a row only once.
        while self._waiting and len(writes) < _MOST_CHANGES and self._waiting[0].change.code not in writes:
            write = self._waiting.popleft()
            writes[write.change.code] = write
        failure = None
        try:
            self._commit(list(writes.values()))
        except StoreFailed as error:
            failure = without_traceback(error)
        finally:
            for write in writes.values():
                if write.outcome is None:
                    write.outcome = failure or StoreFailed("the transaction did not end")


def without_traceback(error: StoreFailed) -> StoreFailed:
    """A copy for a write to hold. The traceback would refer back to the write."""
    return type(error)(*error.args)
