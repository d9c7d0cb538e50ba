"""Prints what cloudflared prints, and passes requests on from a port on loopback. The real one is never started."""

import json
import os
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

from support.proxy import Proxy

URL = "https://four-plain-test-words.trycloudflare.com"
VISITOR = "203.0.113.7"
FAILURE = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'


def install(folder, *, fails=False):
    """Returns an environment in which this is the only `cloudflared`. It writes what it saw to `folder/run.json`."""
    program = folder / "cloudflared"
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -m {__name__} "{folder}" {int(fails)} "$@"\n')
    program.chmod(0o755)
    return {**os.environ, "PATH": str(folder), "PYTHONPATH": str(Path(__file__).parents[1])}


def _say(text):
    print(f"2026-12-31T20:00:00Z INF {text}", file=sys.stderr, flush=True)


def _run(folder, fails, *arguments):
    _say("Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)")
    _say("Requesting new quick Tunnel on trycloudflare.com...")
    if fails == "1":
        sys.exit(FAILURE)
    headers = {"Host": urlsplit(URL).netloc, "X-Forwarded-For": VISITOR, "X-Forwarded-Proto": "https"}
    headers["Origin"] = URL  # As a browser at that address would send it.
    with Proxy(sets=headers, chunks=True) as proxy:
        proxy.target = urlsplit(arguments[arguments.index("--url") + 1]).port
        seen = {"pid": os.getpid(), "proxy": proxy.url, "arguments": arguments, "environment": list(os.environ)}
        Path(folder, "run.json").write_text(json.dumps(seen))
        _say(f"|  {URL}      |")
        _say("Registered tunnel connection connIndex=0 protocol=quic")
        time.sleep(600)


if __name__ == "__main__":
    _run(*sys.argv[1:])
