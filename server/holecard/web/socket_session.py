"""Engine.IO's session with one client, changed where its own ways cost too much or lose messages."""

import time
from typing import Any

from holecard.rooms.runtime import Timer
from holecard.web.loop import websocket
from holecard.web.loop.tasks import call_later

# isort: split
from engineio import packet
from engineio.socket import Socket

_POLL_PACKETS = 16
_PING = b"2"


class Session(Socket):  # type: ignore[misc]
    last_ping: float | None
    """When the ping that is not answered yet was sent."""
    _next_ping: Timer | None = None

    @property
    def direct(self) -> bool:
        """Whether a message may go straight to its websocket. Else it needs Engine.IO's queue, to keep the order."""
        return self.upgraded and not self.queue.queue

    @property
    def upgrading(self) -> bool:
        """Engine.IO would answer each poll at once, with nothing, for as long as an upgrade neither ends nor fails."""
        return False

    @upgrading.setter
    def upgrading(self, _: bool) -> None:
        pass

    def poll(self) -> list[object]:
        if self.upgraded:
            # With no time limit, since pings do not pass through the queue.
            first = self.queue.get()
            self.queue.task_done()
            return [first] if first else []
        packets: list[object] = super().poll()
        # The Python client hangs up on a polling reply with more packets than this.
        while not self.upgraded and len(packets) > _POLL_PACKETS:
            self.queue.queue.appendleft(packets.pop())
            self.queue._put_bookkeeping()
        return packets

    def schedule_ping(self) -> None:
        """With a timer. Engine.IO starts a task for each ping, and wakes another to write it."""
        if self.last_ping and not self.closing:
            self.last_ping = None
            self._next_ping = call_later(self.server.ping_interval, self._ping)

    def close(self, *args: Any, **options: Any) -> None:
        if self._next_ping:
            self._next_ping.cancel()
        super().close(*args, **options)

    def _ping(self) -> None:
        self.last_ping = time.time()
        if self.direct:
            websocket.send([self.websocket], _PING)
        else:
            self.send(packet.Packet(packet.PING))
