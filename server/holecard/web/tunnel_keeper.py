"""Runs a command until this process's input ends. On every system, that happens however the server dies."""

import os
import subprocess
import sys
from threading import Thread


def _end_with_input(process: subprocess.Popen[bytes]) -> None:
    os.read(sys.stdin.fileno(), 1)
    # Asked to stop, cloudflared would first wait half a minute for open requests.
    process.kill()


if __name__ == "__main__":
    child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    Thread(target=_end_with_input, args=(child,), daemon=True).start()
    child.wait()
