"""The standard Socket.IO client, changed where its threads reorder messages or break a TLS connection."""

import selectors
import ssl
import threading
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import socketio

T = TypeVar("T")


class _ThreadSafeSocket(ssl.SSLSocket):
    """OpenSSL allows one thread at a time in a connection. A read during a write can report an end that is not there.

    So each call holds a lock, and waits for the network without it.
    """

    _lock = threading.Lock()

    def read(self, len: int = 1024, buffer: Any = None) -> bytes:
        return self._locked(partial(super().read, len, buffer))

    def send(self, data: Any, flags: int = 0) -> int:
        return self._locked(partial(super().send, data, flags))

    def _locked(self, call: Callable[[], T]) -> T:
        while True:
            with self._lock:
                timeout = self.gettimeout()
                self.setblocking(False)
                try:
                    return call()
                except ssl.SSLWantReadError:
                    wanted = selectors.EVENT_READ
                except ssl.SSLWantWriteError:
                    wanted = selectors.EVENT_WRITE
                finally:
                    self.settimeout(timeout)
            with selectors.DefaultSelector() as selector:
                selector.register(self, wanted)
                if not selector.select(timeout):
                    raise TimeoutError("The connection timed out.")


def thread_safe_tls() -> ssl.SSLContext:
    """The system's default checks, for connections that one thread reads while another writes."""
    context = ssl.create_default_context()
    context.sslsocket_class = _ThreadSafeSocket
    return context


def in_order_client(timeout: float) -> Any:
    client = socketio.Client(
        reconnection=False,
        handle_sigint=False,
        request_timeout=timeout,
        websocket_extra_options={"sslopt": {"context": thread_safe_tls()}},
    )
    keep_order(client)
    return client


def keep_order(client: Any) -> None:
    """The standard client gives each message a thread, so a `decide` could overtake the `remember` before it."""
    in_thread, on_message = client.eio.start_background_task, client.eio.handlers["message"]

    def run_in_background(task: Callable[..., object], *args: object) -> None:
        try:
            task(*args)
        except Exception:
            # The reading thread can fail on its last packet while the connection is being closed.
            if client.eio.state == "connected":
                raise

    client.eio.start_background_task = lambda task, *args: (
        task(*args) if task == on_message else in_thread(run_in_background, task, *args)
    )
