"""What the server needs from storage, beyond what rooms do."""

from typing import Protocol

from holecard.rooms.store import Store

CLOSE, NEW_LINK = "close", "new_link"
"""What the operator can request."""

MADE_KEY, KEY_LINK, URL = "teacher_key", "key_link", "url"
"""The names of the server's values. The link is empty if the latest server to start was given a key."""


class ServerStore(Store, Protocol):
    def requests(self) -> list[tuple[str, str]]:
        """The operator's, as a room and an action, less those for rooms that another living node has."""

    def finish_request(self, code: str, action: str) -> None: ...

    def set_value(self, name: str, value: str, *, replace: bool = True) -> str:
        """Returns the value that the name has now."""
