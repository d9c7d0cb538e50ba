"""Runs the server until it is told to stop."""

import contextlib
import errno
import signal
import socket
import sys
from collections.abc import Callable
from pathlib import Path

from holecard.errors import HolecardError, quoted
from holecard.rooms.log import log, note
from holecard.rooms.runtime import Runtime
from holecard.rooms.settings import Settings
from holecard.rooms.store import StoreFailed
from holecard.storage import open_store
from holecard.web import event_loop
from holecard.web.address import Address
from holecard.web.app import build
from holecard.web.garbage import Collector
from holecard.web.logs import start_log


def serve(
    address: Address,
    data: Path,
    database: str | None,
    settings: Settings,
    *,
    trust_proxy: bool,
    ready: Callable[[Address], None],
) -> None:
    stopping: list[int] = []
    # A handler that raised would cut short whichever command it landed in.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda received, _: stopping.append(received))
    _raise_open_file_limit()
    listener = _listen(address)
    address = Address(address.host, listener.getsockname()[1], address.public_url)
    application = build(open_store(data, database, event_loop.offload), settings, address, trust_proxy=trust_proxy)
    registry, runtime = application.registry, application.registry.runtime
    agent_log = start_log()
    collector = Collector(registry)
    # A polling client holds up to two connections.
    event_loop.serve_in_background(listener, application.wsgi, min(2 * settings.limits.connections, 1_000_000))
    _repeat(runtime, 0.1, registry.drop_taken)
    _repeat(runtime, 2, registry.adopt_unattended)
    _repeat(runtime, 2, collector.collect_if_due)
    _repeat(runtime, 5, application.guards.sweep)
    _repeat(runtime, 10, registry.put_away_idle)
    _repeat(runtime, 3600, registry.purge)
    ready(address)
    note("started", url=address.own)
    while not stopping:
        runtime.sleep(0.1)
    registry.shut()
    note("stopped", signal=signal.Signals(stopping[0]).name)
    agent_log.finish()


def _listen(address: Address) -> socket.socket:
    try:
        return event_loop.listen(address.host, address.port)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            message = f"Port {address.port} is already in use. Stop what is using it, or choose another with --port."
        elif number == errno.EACCES:
            message = f"This user may not listen on port {address.port}. Choose one above 1023 with --port."
        else:
            message = f"Cannot listen on --host {quoted(address.host)}: {getattr(error, 'strerror', None) or error}."
        raise HolecardError("cannot_listen", message) from None


def _raise_open_file_limit() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS reports no hard limit, and then refuses anything above the second of these.
        for wanted in (65_536, 10_240):
            with contextlib.suppress(ValueError, OSError):
                limit = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, limit), hard))
                return


def _repeat(runtime: Runtime, seconds: float, chore: Callable[[], None]) -> None:
    def forever() -> None:
        while True:
            try:
                chore()
            except StoreFailed:
                pass  # /healthz reports the database, and the chore comes round again.
            except Exception:
                log.exception("fault in upkeep")
            runtime.sleep(seconds)

    runtime.later(0, forever)
