"""Start PostgreSQL, two Holecard nodes and nginx on loopback. Everything is deleted when it stops."""

import os
import signal
import sys
import tempfile
from argparse import ArgumentParser
from contextlib import ExitStack, suppress
from pathlib import Path

from deploy.nginx import Nginx
from deploy.part import HOST, Part, free_port
from deploy.postgres import Postgres
from holecard.errors import HolecardError

_STOPPING = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def _node(name: str, folder: Path, database: str, flags: list[str]) -> Part:
    port = free_port()
    serve = ["serve", *flags, "--host", HOST, "--port", str(port), "--data", str(folder / name), "--trust-proxy"]
    environment = os.environ | {"HOLECARD_DATABASE": database}
    return Part(name, folder, port, [sys.executable, "-m", "holecard", *serve], env=environment)


def _start(folder: Path, port: int, flags: list[str], cleanup: ExitStack) -> dict[str, Part]:
    postgres = Postgres(folder)
    nodes = [_node(name, folder, postgres.url, flags) for name in ("node1", "node2")]
    parts = [postgres, *nodes, Nginx(folder, port, [node.port for node in nodes])]
    for part in parts:
        cleanup.callback(part.stop)
    postgres.start()
    for node in nodes:
        node.launch()
    for part in parts:
        part.start()
        _show(part)
    return {part.name: part for part in parts}


def _show(part: Part) -> None:
    state = f"is up at {HOST}:{part.port}, pid {part.process.pid}" if part.process and part.running() else "is down"
    print(f"{part.name} {state}, log {part.log}", flush=True)


def _obey(parts: dict[str, Part]) -> None:
    actions = {"kill": Part.kill, "stop": Part.stop, "start": Part.start}
    usage = f"Type {' | '.join(actions)} and then {' | '.join(parts)}. Ctrl-C stops everything."
    print(usage, flush=True)
    # In the background there is no input to be had, and the cluster should run on all the same.
    signal.signal(signal.SIGTTIN, signal.SIG_IGN)
    with suppress(OSError):
        for line in sys.stdin:
            match line.split():
                case [action, name] if action in actions and name in parts:
                    try:
                        actions[action](parts[name])
                    except HolecardError as error:
                        print(error)
                    _show(parts[name])
                case _:
                    print(usage, flush=True)
    while True:
        signal.pause()


def _interrupt(*_: object) -> None:
    # A second signal must not cut the tidying short.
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
            parts = _start(folder, port, node_flags, cleanup)
            print(f"The cluster is open at http://{HOST}:{port}")
            _obey(parts)
    except HolecardError as error:
        print(f"cluster: {error}", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main()
