"""Which rooms this node holds. Each claim on a room has the next number, which tells old news from new."""

from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass
class Claim:
    number: int
    noted: float


class Claims:
    """Other threads call only `codes` and `report`."""

    def __init__(self) -> None:
        self.held: dict[str, Claim] = {}
        self._pending: Counter[str] = Counter()
        self._reports: deque[tuple[str, int]] = deque()

    @contextmanager
    def pending(self, code: str) -> Iterator[None]:
        """While a claim is on its way, since news of the next one can overtake its answer."""
        self._pending[code] += 1
        try:
            yield
        finally:
            self._pending[code] -= 1
            if not self._pending[code]:
                del self._pending[code]

    def codes(self) -> list[str]:
        # In this order a room that passes from the one to the other meanwhile is not missed.
        return list(self._pending) + list(self.held)

    def report(self, code: str, number: int) -> None:
        """Say that the room's claims have reached this number."""
        self._reports.append((code, number))

    def lost(self) -> list[str]:
        lost = []
        for _ in range(len(self._reports)):
            code, number = self._reports.popleft()
            if code in self._pending:
                self.report(code, number)
            elif code in self.held and self.held[code].number < number:
                del self.held[code]
                lost.append(code)
        return lost
