"""Socket.IO's list of who is connected, with a disconnect that costs the same however many there are."""

from socketio import Manager


class SocketManager(Manager):  # type: ignore[misc]
    """Socket.IO gives each connection a room, and its own manager searches every room at each disconnect.

    Holecard puts a connection in no other Socket.IO room, but for the room None, which holds everybody.
    """

    def basic_disconnect(self, sid: str, namespace: str, **options: object) -> None:
        self.basic_leave_room(sid, namespace, sid)
        self.basic_leave_room(sid, namespace, None)
        self.callbacks.pop(sid, None)
        for pending in (self.pending_connect, self.pending_disconnect):
            if sid in pending.get(namespace, ()):
                pending[namespace].remove(sid)
                if not pending[namespace]:
                    del pending[namespace]
