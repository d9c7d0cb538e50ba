"""A throwaway PostgreSQL on loopback, from the machine's own packages."""

import os
import pwd
import secrets
import shutil
import signal
import subprocess
from pathlib import Path
from typing import Any

from deploy.service import HOST, Service, free_port
from holecard.errors import HolecardError


def find_programs() -> Path | None:
    """The folder with `initdb`, which Debian keeps off the path."""
    if found := shutil.which("initdb"):
        return Path(found).resolve().parent
    versions = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((path.parent for path in versions), key=lambda path: float(path.parent.name), default=None)


class Postgres(Service):
    stop_signal = signal.SIGINT
    # Every process ends at once and the next start recovers from the log, as after a crash. SIGKILL would leave
    # the children running.
    kill_signal = signal.SIGQUIT

    def __init__(self, folder: Path) -> None:
        """`folder` must be one that other users can pass through, since PostgreSQL refuses to run as root."""
        programs = find_programs()
        if programs is None:
            raise HolecardError("missing_program", "PostgreSQL is not installed: apt-get install postgresql.")
        self._programs = programs
        home, port, password = folder / "postgres", free_port(), secrets.token_hex(16)
        self.url = f"postgresql://holecard:{password}@{HOST}:{port}/postgres"
        home.mkdir(mode=0o700)
        (home / "password").write_text(password)
        popen: dict[str, Any] = {"cwd": home}
        if os.geteuid() == 0:
            user = _unprivileged()
            popen |= {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}
            for path in (home, home / "password"):
                os.chown(path, user.pw_uid, user.pw_gid)
        setup = "-D data -U holecard --pwfile password --auth scram-sha-256 -E UTF8 --no-locale --no-sync"
        made = subprocess.run([programs / "initdb", *setup.split()], capture_output=True, text=True, **popen)
        if made.returncode:
            raise HolecardError("cannot_start", f"initdb failed: {made.stderr}")
        command = [str(programs / "postgres"), "-D", "data", "-h", HOST, "-p", str(port), "-k", ""]
        super().__init__("postgres", folder, port, command, **popen)

    def ready(self) -> bool:
        command = [str(self._programs / "pg_isready"), "-q", "-h", HOST, "-p", str(self.port)]
        return subprocess.run(command).returncode == 0


def _unprivileged() -> pwd.struct_passwd:
    try:
        return pwd.getpwnam("postgres")
    except KeyError:
        return pwd.getpwnam("nobody")
