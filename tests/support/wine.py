"""Real Windows CPython, under Wine."""

import os
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest

from support.machine import ROOT, program
from support.machine_pythons import CACHE, PROJECT, add_metadata, cached, conda_python, run, uv
from support.server import METRICS_TOKEN, Server

_VERSION = "3.12"
_APT = "apt-get install wine wine64 binutils-mingw-w64-x86-64"
# Python needs this one function from a library that Wine 8 lacks.
_MISSING_LIBRARY = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def _install_python(folder):
    conda_python(folder, _VERSION, "--platform", "win-64")
    # The first hides `Lib` from Wine, and the second crashes in it.
    shutil.rmtree(folder / "lib", ignore_errors=True)
    (folder / "DLLs" / "_wmi.pyd").unlink()
    (folder / "bcryptprimitives.def").write_text(_MISSING_LIBRARY)
    linker = program("x86_64-w64-mingw32-ld", get=_APT)
    run(linker, "--shared", "-e", "0", "-o", "bcryptprimitives.dll", "bcryptprimitives.def", cwd=folder)


def _install_libraries(parent):
    # Agents' processes look for libraries in folders of this name.
    folder = parent / "site-packages"
    system = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", _VERSION, "--only-binary", ":all:"]
    uv("pip", "install", "--python", sys.executable, *system, "--target", folder, *PROJECT["dependencies"])
    add_metadata(folder)


def _wine_10():
    """`wine` and `wineserver` from Debian 13, since Deno does not start under Debian 12's. .ci/run fetches them."""
    root = CACHE / "debian-13"
    if not (root / "usr/lib/wine/wine64").exists():
        pytest.skip("needs Wine 10: run .ci/fetch-wine-10")
    shown = [word for name in ("usr/lib", "usr/lib64", "usr/share") for word in ("--ro-bind", root / name, f"/{name}")]
    inside = [program("bwrap", get="apt-get install bubblewrap"), "--dev-bind", "/", "/", *map(str, shown)]
    return [*inside, "/usr/lib/wine/wine64"], [*inside, "/usr/lib/wine/wineserver64"]


class Windows:
    """Without `with_deno` it is the system's own Wine, and agents run at the level `process`."""

    def __init__(self, with_deno=False):
        own = ([program(name, get=_APT)] for name in ("wine", "wineserver"))
        self._wine, self._wineserver = _wine_10() if with_deno else own
        python = cached("windows-python", (_VERSION, _MISSING_LIBRARY), _install_python)
        libraries = cached(
            "windows-libraries", (_VERSION, PROJECT["version"], PROJECT["dependencies"]), _install_libraries
        )
        self.python = [*self._wine, str(python / "python.exe")]
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOLECARD_METRICS_TOKEN": METRICS_TOKEN,
            "HOME": os.environ.get("HOME", "/"),
            "LANG": "C.UTF-8",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase=n,b",
            "WINEPATH": windows_path(python / "Library" / "bin"),
            "PYTHONPATH": ";".join(map(windows_path, (ROOT / "server", libraries / "site-packages"))),
        }
        if not with_deno:
            self.environment["HOLECARD_ISOLATION"] = "process"
        prefix = cached("wine-10" if with_deno else "wine", run(*self._wine, "--version"), self._set_up_wine)
        self.environment["WINEPREFIX"] = str(prefix)
        # On drive C:, so that a path such as /etc/mime.types does not lead to this machine's own file.
        self.popen = {"env": self.environment, "cwd": prefix / "drive_c"}

    def _set_up_wine(self, prefix):
        self.environment["WINEPREFIX"] = str(prefix)
        self._quietly(*self._wine, "winecfg", "-v", "win10")
        self._quietly(*self._wineserver, "--wait")

    def _quietly(self, *command):
        # Wine's own services inherit the streams, and would keep a pipe open.
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        return subprocess.run(command, env=self.environment, **nowhere).returncode

    @contextmanager
    def running(self):
        """Keeps Wine up between programs, and at the end stops all that runs under this prefix."""
        self._quietly(*self._wineserver, "--persistent")
        try:
            self._quietly(*self._wine, "wineboot")
            yield self
        finally:
            self._quietly(*self._wineserver, "--kill")

    def run(self, *arguments):
        """Run Python, and return what it printed."""
        return run(*self.python, *arguments, input="", errors="replace", **self.popen)


class WindowsServer(Server):
    # The first start compiles every library.
    start_seconds = 300

    def __init__(self, windows, folder, *flags):
        flags = (*flags, "--data", windows_path(folder / "data"))
        super().__init__(folder, *flags, command=[*windows.python, "-m", "holecard"], **windows.popen)

    def _launch(self, command, log):
        """Windows Python does not start under Wine with a file for a stream, so a thread copies from a pipe."""
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        process = subprocess.Popen(command, bufsize=0, **streams, **self._popen)

        def copy(copy_of_log):
            with copy_of_log, process.stdin, process.stdout:
                shutil.copyfileobj(process.stdout, copy_of_log)

        threading.Thread(target=copy, args=(os.fdopen(os.dup(log.fileno()), "ab", 0),), daemon=True).start()
        return process
