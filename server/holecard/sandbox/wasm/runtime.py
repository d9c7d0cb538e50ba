"""Deno's command, and all that a new process of it is sent. It may open no file, so everything comes down its pipe."""

import functools
import io
import json
import os
import subprocess
import zipfile
from pathlib import Path
from typing import Any

from holecard.packing import DIST, WASM_PYTHON, packed, source_files
from holecard.sandbox import limits
from holecard.sandbox.runner.streams import start_with_pipes
from holecard.sandbox.wasm import frames

_PYTHON = "".join(map(str, WASM_PYTHON))
_LIBRARY = "/lib/python{}.{}".format(*WASM_PYTHON)
_V8_FLAGS = (
    "--disallow-code-generation-from-strings",
    f"--wasm-max-mem-pages={limits.MEMORY_MB << 4}",
    "--max-old-space-size=256",
    # Each process optimises Python for itself. Doing less of that saves a third of its start, and slows no simple turn.
    *("--wasm-tiering-budget=200000000", "--no-wasm-inlining", "--no-wasm-loop-unrolling", "--no-wasm-loop-peeling"),
)
# There is no --allow-anything.
_FLAGS = (
    *("--no-config", "--no-lock", "--no-npm", "--no-remote", "--cached-only", "--no-prompt", "--no-code-cache"),
    *("--deny-import", f"--v8-flags={','.join(_V8_FLAGS)}"),
)
_TRIAL = b"new WebAssembly.Memory({ initial: 1 })"


def script() -> Path:
    return DIST / str(_manifest()["sandbox"])


def start_deno(other_script: str | None = None) -> subprocess.Popen[bytes]:
    from deno import find_deno_bin

    own = str(script())
    # In a real folder Deno would keep localStorage and caches, and with them cards. So it is given a plain file.
    environment = {"DENO_DIR": own, "DENO_NO_UPDATE_CHECK": "1", "DENO_NO_PACKAGE_JSON": "1", "NO_COLOR": "1"}
    environment |= {name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ}
    return start_with_pipes([find_deno_bin(), "run", *_FLAGS, other_script or own], env=environment, cwd=DIST)


@functools.cache
def wasm_problem() -> str | None:
    if not (DIST / "manifest.json").is_file():
        return "Holecard's WebAssembly files are not built (run: pip install -e .)"
    try:
        with start_deno("-") as deno:
            try:
                complaint = deno.communicate(_TRIAL, timeout=60)[1].decode(errors="replace").strip()[-200:]
            finally:
                deno.kill()
    except (ImportError, FileNotFoundError):
        return "Deno, which runs the WebAssembly sandbox, is not installed"
    except (OSError, subprocess.TimeoutExpired) as error:
        return f"Deno does not start ({error})"
    return f"Deno does not work here ({complaint or f'status {deno.returncode}'})" if deno.returncode else None


@functools.cache
def first_frames() -> list[bytes]:
    built = {name: (DIST / file["name"]).read_bytes() for name, file in _manifest()["python"]["files"].items()}
    # Python looks for the second folder, and complains if it is not there.
    files = {f"/lib/python{_PYTHON}.zip": built["stdlib"], f"{_LIBRARY}/lib-dynload/.empty": b""}
    compiled = []
    for package in (built["msgspec"], built["numpy"], packed(source_files(["poker", "sandbox"]))):
        with zipfile.ZipFile(io.BytesIO(package)) as archive:
            for name in (name for name in archive.namelist() if not name.endswith("/")):
                files[path := f"{_LIBRARY}/site-packages/{name}"] = archive.read(name)
                if name.endswith(".so"):
                    compiled.append((path, ".".join(Path(name.partition(".")[0]).parts)))
    most = {"folderBytes": limits.FOLDER_MB * 1_000_000, "files": limits.FILES, "openFiles": limits.OPEN_FILES}
    return [
        frames.order(frames.DATA, slowness=limits.WASM_SLOWNESS, limits=most, libraries=len(files), compiled=compiled),
        frames.frame(frames.DATA, built["wasm"]),
        *frames.file_frames(files.items()),
    ]


@functools.cache
def _manifest() -> Any:
    return json.loads((DIST / "manifest.json").read_bytes())
