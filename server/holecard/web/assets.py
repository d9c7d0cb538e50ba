"""The built front end: files named by their content, with compressed copies beside them."""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any

from flask import Response, abort, request
from werkzeug.security import safe_join
from werkzeug.wsgi import wrap_file

from holecard.errors import HolecardError
from holecard.packing import DIST

FOREVER = "public, max-age=31536000, immutable"
# The workshop's worker runs a visitor's own code. It may compile WebAssembly, and may load and reach nothing at all.
_WORKER_POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval'"
_ENCODINGS = (("br", ".br"), ("gzip", ".gz"))
_PIECE_BYTES = 256 * 1024
# Not from `mimetypes`, which on Windows reads the registry. Browsers refuse a script of the wrong type.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".txt": "text/plain"}


def manifest() -> Any:
    """Read again whenever it changes, so that a rebuild needs no restart."""
    path = DIST / "manifest.json"
    try:
        return _read_manifest(path, path.stat().st_mtime_ns)
    except FileNotFoundError:
        raise HolecardError("unavailable", "The pages are not built. Run: pip install -e .") from None


@lru_cache(maxsize=1)
def _read_manifest(path: Path, _changed: int) -> Any:
    return json.loads(path.read_bytes())


def reply(name: str) -> Response:
    found = safe_join(str(DIST), name)
    if found is None or len(name) > 200 or name == "manifest.json" or not Path(found).is_file():
        abort(404)
    headers = {"Cache-Control": "no-cache" if name == "licences.txt" else FOREVER, "Vary": "Accept-Encoding"}
    if name.startswith("python-worker-"):
        headers["Content-Security-Policy"] = _WORKER_POLICY
    path = Path(found)
    for encoding, suffix in _ENCODINGS:
        if request.accept_encodings[encoding] and Path(found + suffix).is_file():
            path, headers["Content-Encoding"] = Path(found + suffix), encoding
            break
    mimetype = _TYPES.get(Path(name).suffix, "application/octet-stream")
    # In pieces, since some are megabytes long, and a whole class asks for them at once.
    body = wrap_file(request.environ, path.open("rb"), _PIECE_BYTES)
    headers["Content-Length"] = str(path.stat().st_size)
    return Response(body, headers=headers, mimetype=mimetype, direct_passthrough=True)
