"""A stored room, read without opening it. Any node can do this, and it is how routes see rooms."""

from holecard.rooms.access.members import read_members
from holecard.rooms.access.secrets import token_hash
from holecard.rooms.snapshot import read_snapshot
from holecard.rooms.store import HistoryItem, Store, StoredRoom


class SavedRoom:
    def __init__(self, store: Store, code: str, stored: StoredRoom) -> None:
        snapshot = read_snapshot(stored.snapshot)
        self.code = code
        self.kind = snapshot.room.kind
        self.by_teacher = snapshot.room.by_teacher
        self.title = snapshot.room.title
        self.password = snapshot.room.password
        self.owner = snapshot.room.owner
        self.locked = snapshot.room.locked
        self.closed = snapshot.room.closed
        self.may_reopen = snapshot.room.may_reopen
        self.table = bytes(snapshot.table)
        self._store = store
        self._members = stored.members

    def history(self, kind: str, after: int, limit: int) -> list[HistoryItem]:
        return self._store.history(self.code, kind, after, limit)

    def names(self) -> dict[str, str | None]:
        """By member."""
        return {member.id: member.name for member in read_members(self._members)}

    def member(self, token: str | None) -> str | None:
        """The id of the member whose token this is, unless they were removed."""
        if not token:
            return None
        hashed = token_hash(token)
        likely = (body for body in self._members if hashed.encode() in body)
        return next((one.id for one in read_members(likely) if one.token == hashed and not one.kicked), None)
