"""A member of a room on a bare websocket, with no Socket.IO client."""

import json

import websocket

from support.client import PATIENCE


class WebsocketMember:
    def __init__(self, server, room, join=True, auth=None, **options):
        url = f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket&room={room['code']}"
        self.socket = websocket.create_connection(url, timeout=PATIENCE, skip_utf8_validation=True, **options)
        assert self.next().startswith("0{")
        if join:
            self.socket.send("40" + json.dumps(auth or {"name": "WebsocketMember"}))
            self.greeting = [self.next() for _ in range(3)]

    def next(self):
        """The next packet, or nothing once the server has hung up."""
        try:
            while (packet := self.socket.recv()) == "2":
                self.socket.send("3")
        except (websocket.WebSocketConnectionClosedException, ConnectionError):
            return ""
        return packet

    def ack(self):
        while not (packet := self.next()).startswith("43"):
            assert packet
        return json.loads(packet.lstrip("0123456789"))[0]

    def call(self, text):
        self.socket.send(f"421{text}")
        return self.ack()
