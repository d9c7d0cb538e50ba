"""Start PostgreSQL, two Holecard nodes and nginx on loopback. Everything is deleted when it stops."""

import os
import signal
import sys
import tempfile
from argparse import ArgumentParser
from contextlib import ExitStack, suppress
from pathlib import Path

from deploy.nginx import Nginx
from deploy.postgres import Postgres
from deploy.service import HOST, Service, free_port
from holecard.errors import HolecardError

_STOPPING = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def _node(name: str, folder: Path, database: str, flags: list[str]) -> Service:
    port = free_port()
    serve = ["serve", *flags, "--host", HOST, "--port", str(port), "--data", str(folder / name), "--trust-proxy"]
    environment = os.environ | {"HOLECARD_DATABASE": database}
    return Service(name, folder, port, [sys.executable, "-m", "holecard", *serve], env=environment)


def _start(folder: Path, port: int, flags: list[str], cleanup: ExitStack) -> dict[str, Service]:
    postgres = Postgres(folder)
    nodes = [_node(name, folder, postgres.url, flags) for name in ("node1", "node2")]
    services = [postgres, *nodes, Nginx(folder, port, [node.port for node in nodes])]
    for service in services:
        cleanup.callback(service.stop)
    postgres.start()
    for node in nodes:
        node.launch()
    for service in services:
        service.start()
        _show(service)
    return {service.name: service for service in services}


def _show(service: Service) -> None:
    state = "is down"
    if service.process and service.running():
        state = f"is up at {HOST}:{service.port}, pid {service.process.pid}"
    print(f"{service.name} {state}, log {service.log}", flush=True)


def _read_commands(services: dict[str, Service]) -> None:
    actions = {"kill": Service.kill, "stop": Service.stop, "start": Service.start}
    usage = f"Type {' | '.join(actions)} and then {' | '.join(services)}. Ctrl-C stops everything."
    print(usage, flush=True)
    # In the background there is no input to be had, and the cluster should run on all the same.
    signal.signal(signal.SIGTTIN, signal.SIG_IGN)
    with suppress(OSError):
        for line in sys.stdin:
            match line.split():
                case [action, name] if action in actions and name in services:
                    try:
                        actions[action](services[name])
                    except HolecardError as error:
                        print(error)
                    _show(services[name])
                case _:
                    print(usage, flush=True)
    while True:
        signal.pause()


def _interrupt(*_: object) -> None:
    # A second signal must not interrupt the clean-up.
    for number in _STOPPING:
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt


def main() -> None:
    parser = ArgumentParser(
        prog="python -m deploy.cluster", description=__doc__, epilog="Other flags go to each node's `holecard serve`."
    )
    parser.add_argument("--port", type=int, default=8000, help="nginx's; 0 picks a free one")
    flags, node_flags = parser.parse_known_args()
    port = flags.port or free_port()
    for number in _STOPPING:
        signal.signal(number, _interrupt)
    try:
        with suppress(KeyboardInterrupt), ExitStack() as cleanup:
            folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="holecard-cluster-")))
            # Under root, PostgreSQL and nginx's workers run as other users, and need to reach their own folders.
            if os.geteuid() == 0:
                folder.chmod(0o711)
            services = _start(folder, port, node_flags, cleanup)
            print(f"The cluster is open at http://{HOST}:{port}")
            _read_commands(services)
    except HolecardError as error:
        print(f"cluster: {error}", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
