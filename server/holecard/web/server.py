"""Runs the server until it is told to stop."""

import errno
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from holecard.errors import HolecardError, quoted
from holecard.rooms.access.secrets import new_token
from holecard.rooms.log import log, log_event
from holecard.rooms.registry import Registry
from holecard.rooms.runtime import Runtime
from holecard.rooms.settings import Settings
from holecard.rooms.store import StoreFailed
from holecard.storage import open_store
from holecard.storage.server_store import CLOSE, KEY_LINK, MADE_KEY, URL, ServerStore
from holecard.web.address import Address
from holecard.web.app import build
from holecard.web.library_hooks import check_hooks
from holecard.web.loop import http_server, select_hub
from holecard.web.loop.batch_lock import BatchLock
from holecard.web.loop.garbage import Collector
from holecard.web.loop.logs import background_log
from holecard.web.loop.own_thread import OwnThread
from holecard.web.loop.tasks import offload
from holecard.web.tunnel import Tunnel, find_cloudflared

_WANTED_FILES = 65_536
# Windows has no limit on open sockets, but the loop there looks at every one of them on each pass.
_WINDOWS_FILES = 4_000


def serve(
    address: Address,
    data: Path,
    database: str | None,
    settings: Settings,
    *,
    trust_proxy: bool,
    ready: Callable[[Address, str], None],
) -> None:
    check_hooks()
    cloudflared = find_cloudflared() if address.by_tunnel else None
    stop_signals = _collect_stop_signals()
    select_hub.use_on_windows()
    files = _raise_open_file_limit()
    # The rest are for requests, the second connection of a client that polls, the database and the workers.
    connections = min(settings.limits.connections, files * 3 // 4)
    settings = replace(settings, limits=replace(settings.limits, connections=connections))
    listener = _listen(address)
    address = replace(address, port=listener.getsockname()[1])
    with background_log(), ExitStack() as running:
        store = open_store(data, database, offload if database else OwnThread(), BatchLock)
        tunnel = running.enter_context(closing(Tunnel(cloudflared, address.own))) if cloudflared else None
        if tunnel:
            print("Asking cloudflared for a public address...", flush=True)
            address = replace(address, public_url=tunnel.wait_for_url(lambda: stop_signals))
        key, key_link = _store_links(store, address, settings.teacher_key)
        settings = replace(settings, teacher_key=key)
        application = build(store, settings, address, trust_proxy=trust_proxy)
        registry, runtime = application.registry, application.registry.runtime
        collector = Collector(registry)
        http_server.serve_in_background(listener, application, files - min(files // 16, 100))
        _repeat(runtime, 0.1, registry.drop_taken)
        _repeat(runtime, 0.5, partial(_serve_operator, store, registry))
        _repeat(runtime, 2, registry.adopt_unattended)
        # At ten a second, the searches took 3% of a busy server.
        _repeat(runtime, 0.3, collector.collect)
        _repeat(runtime, 5, application.guards.sweep)
        _repeat(runtime, 10, registry.unload_idle)
        _repeat(runtime, 3600, registry.purge)
        registry.stalls.start()
        ready(address, key_link)
        log_event("started", url=address.own, connections=connections)
        with closing(registry):
            while not stop_signals:
                if tunnel:
                    tunnel.check()
                runtime.sleep(0.1)
        log_event("stopped", signal=signal.Signals(stop_signals[0]).name)


def _collect_stop_signals() -> list[int]:
    """A handler that raised would cut short whichever command it landed in, so they are only noted."""
    received: list[int] = []
    numbers = [signal.SIGINT, signal.SIGTERM]
    if sys.platform == "win32":
        numbers.append(signal.SIGBREAK)
    for number in numbers:
        signal.signal(number, lambda number, _: received.append(number))
    return received


def _listen(address: Address) -> socket.socket:
    try:
        return http_server.listen(address.host, address.port)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            message = f"Port {address.port} is already in use. Stop what is using it, or choose another with --port."
        elif number == errno.EACCES:
            # Windows says the same of a port that the system has reserved.
            message = f"This user may not listen on port {address.port}. Choose another, above 1023, with --port."
        else:
            message = f"Cannot listen on --host {quoted(address.host)}: {getattr(error, 'strerror', None) or error}."
        raise HolecardError("cannot_listen", message) from None


def _raise_open_file_limit() -> int:
    """Returns how many files and sockets the server can have open."""
    if sys.platform == "win32":
        return _WINDOWS_FILES
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return _WANTED_FILES
    # macOS reports no hard limit, and then may refuse anything above the second of these.
    for wanted in (_WANTED_FILES, 10_240):
        with suppress(ValueError, OSError):
            limit = max(soft, wanted if hard == resource.RLIM_INFINITY else min(wanted, hard))
            resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
            return limit
    return soft


def _store_links(store: ServerStore, address: Address, given_key: str | None) -> tuple[str, str]:
    """What `holecard rooms` prints. Returns the teacher key, and the link that carries it if the server made it."""
    try:
        # Of nodes that start together, the first one's key holds.
        key = given_key or store.set_value(MADE_KEY, new_token(), replace=False)
        store.set_value(URL, address.shared or address.own)
        # A browser keeps the host's rooms by address, and a tunnel's does not last.
        home = address.own if address.by_tunnel else address.public_url or address.own
        # A browser sends no server what follows the #, so no log gets it.
        return key, store.set_value(KEY_LINK, "" if given_key else f"{home}/#key={key}")
    except StoreFailed as error:
        raise HolecardError("bad_data", f"Cannot write to the database: {error}.") from None


def _serve_operator(store: ServerStore, registry: Registry) -> None:
    """Do what `holecard rooms` has asked for."""
    for code, action in store.requests():
        try:
            (registry.close_room if action == CLOSE else registry.drop_old_link)(code)
        except HolecardError as error:
            if error.code == "unavailable":
                continue
            if error.code != "closed":
                log_event("not_closed", room=code, reason=error.message)
        store.finish_request(code, action)


def _repeat(runtime: Runtime, seconds: float, task: Callable[[], None]) -> None:
    def forever() -> None:
        while True:
            try:
                task()
            except StoreFailed:
                pass  # /healthz reports the database, and the task runs again.
            except Exception:
                log.exception("fault in a repeated task")
            runtime.sleep(seconds)

    runtime.later(0, forever)
