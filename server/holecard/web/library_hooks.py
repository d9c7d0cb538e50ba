"""The insides of other libraries that web/ replaces or calls. pyproject.toml pins their versions."""

from importlib.metadata import version
from pkgutil import resolve_name

from holecard.errors import HolecardError
from holecard.web import loop  # noqa: F401 - it sets how eventlet is imported

# Each is a method, with the private names that it must use. A changed one would silently switch a guard off.
_HOOKS = {
    "eventlet": {
        "eventlet.websocket:RFC6455WebSocket._iter_frames": ("_recv_frame",),
        "eventlet.websocket:RFC6455WebSocket._recv_frame": ("max_frame_length",),
        "eventlet.websocket:RFC6455WebSocket.send": ("_send",),
        "eventlet.websocket:RFC6455WebSocket._send_closing_frame": ("send",),
        "eventlet.websocket:WebSocketWSGI.__call__": ("_handle_hybi_request", "support_legacy_versions"),
        "eventlet.wsgi:Input._chunked_read": ("chunk_length", "position"),
        "eventlet.queue:Queue._put": ("_put_bookkeeping",),
        "eventlet.hubs.selects:Hub.wait": ("_remove_bad_fds",),
    },
    "python-engineio": {
        "engineio.socket:Socket._upgrade_websocket": ("_async",),
        "engineio.socket:Socket.handle_get_request": ("upgrading", "poll"),
        "engineio.socket:Socket.receive": ("schedule_ping",),
        "engineio.socket:Socket.check_ping_timeout": ("last_ping",),
    },
    "python-socketio": {
        "socketio.server:Server._handle_eio_message": ("packet_class",),
        "socketio.server:Server._handle_connect": ("_send_packet", "error_args"),
        "socketio.manager:Manager.basic_disconnect": ("callbacks", "pending_disconnect"),
    },
}


def check_hooks() -> None:
    for library, hooks in _HOOKS.items():
        for path, names in hooks.items():
            try:
                found = set(names) <= set(resolve_name(path).__code__.co_names)
            except (ImportError, AttributeError):
                found = False
            if not found:
                raise HolecardError(
                    "bad_library",
                    f"Holecard cannot run on {library} {version(library)}, whose {path} has changed. "
                    "Install Holecard again, which brings the right version.",
                )
