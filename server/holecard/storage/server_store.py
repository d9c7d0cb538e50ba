"""What the server needs from storage, beyond what rooms do."""

from typing import Protocol

from holecard.rooms.store import Store


class ServerStore(Store, Protocol):
    def close_requests(self) -> list[str]:
        """The rooms that the operator wants closed, less those that another living node has."""

    def finish_close_request(self, code: str) -> None: ...
