"""The routers through which this computer reaches other networks, from the system's own table of routes."""

import re
import subprocess
import sys
from functools import lru_cache
from ipaddress import IPv4Address
from pathlib import Path

# `route print` on Windows and `netstat` on macOS. Headings are translated, and these rows are not.
_PRINTED_ROUTE = re.compile(rb"^\s*(?:default|0\.0\.0\.0\s+0\.0\.0\.0)\s+(\d+\.\d+\.\d+\.\d+)\s", re.MULTILINE)
_LINUX_ROUTE = re.compile(rb"^\S+\s+00000000\s+([0-9A-F]{8})\s", re.MULTILINE)


@lru_cache(maxsize=1)
def default_gateways(addresses: frozenset[object]) -> tuple[IPv4Address, ...]:
    """Asking can start a program, so the answer is kept for as long as the computer has these `addresses`."""
    command = ["route.exe", "print", "-4"] if sys.platform == "win32" else ["netstat", "-rn", "-f", "inet"]
    try:
        if sys.platform == "linux":
            return read_gateways(Path("/proc/net/route").read_bytes())
        return read_gateways(subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=2).stdout)
    except (OSError, subprocess.TimeoutExpired):
        return ()


def read_gateways(table: bytes) -> tuple[IPv4Address, ...]:
    printed = [IPv4Address(text.decode()) for text in _PRINTED_ROUTE.findall(table)]
    linux = [IPv4Address(int(text, 16).to_bytes(4, sys.byteorder)) for text in _LINUX_ROUTE.findall(table)]
    return (*printed, *linux)
