"""A public https address, from one of cloudflared's quick tunnels."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from threading import Thread

from holecard.errors import HolecardError
from holecard.rooms.log import log_event
from holecard.web.loop.workers import own_process_group

# cloudflared gives up its request for an address after 15 seconds.
_ADDRESS_SECONDS = 30
_CONNECT_SECONDS = 15
# Its errors quote the service's own address, which starts with "api".
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")
_CONNECTED = "Registered tunnel connection"
_INSTALL = {"darwin": "run `brew install cloudflared`", "win32": "run `winget install --id Cloudflare.cloudflared`"}
_DOWNLOAD = "install its package from https://github.com/cloudflare/cloudflared/releases"
_NOT_CONNECTED = "cloudflared keeps trying. If the address does not open, this network may block port 7844."


def find_cloudflared() -> str:
    if program := shutil.which("cloudflared"):
        return program
    how = _INSTALL.get(sys.platform, _DOWNLOAD)
    raise HolecardError("no_cloudflared", f"--share needs the program cloudflared. To get it, {how}.")


class Tunnel:
    def __init__(self, program: str, local_url: str) -> None:
        # The user's own configuration, in a file or the environment, could send the visitors to another service.
        command = [program, "tunnel", "--config", os.devnull, "--no-autoupdate", "--url", local_url]
        environment = {name: text for name, text in os.environ.items() if not name.startswith(("TUNNEL_", "HOLECARD_"))}
        self._keeper = subprocess.Popen(
            [sys.executable, "-P", "-m", "holecard.web.tunnel_keeper", *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=environment,
            encoding="utf-8",
            errors="replace",
            **own_process_group(),
        )
        self._url: str | None = None
        self._connected = False
        self._last_line = ""
        self._reader = Thread(target=self._read, name="tunnel", daemon=True)
        self._reader.start()

    def close(self) -> None:
        assert self._keeper.stdin
        self._keeper.stdin.close()
        self._keeper.wait()

    def wait_for_url(self, cancelled: Callable[[], object]) -> str:
        self._wait(lambda: self._url or cancelled(), _ADDRESS_SECONDS)
        if self._url is None:
            raise self._failure("has given no address")
        # The address comes first, and opens only once the tunnel has connected.
        self._wait(lambda: self._connected or cancelled(), _CONNECT_SECONDS)
        if not self._connected:
            log_event("tunnel_not_connected", reason=self._last_line, cure=_NOT_CONNECTED)
        return self._url

    def check(self) -> None:
        """Another tunnel would have another address, so none is started in its place."""
        if not self._reader.is_alive():
            raise self._failure("has stopped, so the server stops too")

    def _wait(self, done: Callable[[], object], seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not done() and time.monotonic() < deadline:
            self.check()
            time.sleep(0.05)

    def _failure(self, what: str) -> HolecardError:
        return HolecardError("tunnel_failed", f"cloudflared {what}. Its last message: {self._last_line or 'none'}")

    def _read(self) -> None:
        """To the end, since a full pipe would stop the tunnel."""
        assert self._keeper.stdout
        with self._keeper.stdout as lines:
            for line in lines:
                self._last_line = line.strip()[:300] or self._last_line
                if self._url is None and (found := _ADDRESS.search(line)):
                    self._url = found[0]
                self._connected |= _CONNECTED in line
