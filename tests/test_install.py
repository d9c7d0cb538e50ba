"""The package as users get it: built, and installed away from the checkout."""

import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile

import pytest

from scripts.requirements import requirements
from support.machine import ROOT, program
from support.server import Server

pytestmark = pytest.mark.timeout(600)


def run(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built by pip from a git URL, so it holds only what git would hand to anyone."""
    git = program("git", get="apt install git")
    folder = tmp_path_factory.mktemp("install")
    source = folder / "source"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".venv", ".git", "node_modules", ".*_cache"))
    run(git, "init", "-q", cwd=source)
    run(git, "add", "-A", cwd=source)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    run(git, *identity, "commit", "-qm", "Test", cwd=source)
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", folder, f"git+{source.as_uri()}")
    shutil.rmtree(source)
    return next(folder.glob("holecard-*.whl"))


def test_an_installed_server_serves_whole_pages_that_name_no_other_host(wheel, tmp_path):
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    python = tmp_path / "venv" / "bin" / "python"
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", wheel)
    # The libraries are borrowed to save a download. A path in a .pth file brings no editable install with it.
    (next((tmp_path / "venv").glob("lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    assert str(tmp_path) in run(python, "-c", "import holecard; print(holecard.__file__)", cwd=tmp_path)

    with Server(tmp_path, command=[python.with_name("holecard")], cwd=tmp_path) as server:
        table, tournament = server.create(), server.create("poker", agents=4, chips=20, games=5)
        for path in ("/", "/rules", "/workshop", f"/r/{table['code']}", f"/r/{tournament['code']}"):
            links = re.findall(r'(?:src|href)="([^"]+)"', server.get(path).text)
            assert any(link.endswith(".js") for link in links)
            assert all(re.match("/[^/]|/$", link) and server.get(link).ok for link in links)
        for file in server.get("/api/workshop").json()["files"].values():
            assert len(server.get(f"/static/{file['name']}").content) == file["bytes"] > 0
        licences = server.get("/static/licences.txt").text
        for name in ("preact", "socket.io-client", "@codemirror/view", "numpy", "msgspec", "Pyodide", "Python"):
            assert re.search(rf"^== {name} .*=\n\n(?s:.{{0,200}})Copyright", licences, re.M), name
        host = server.join(tournament, token=tournament["token"])
        host.ok("finish")
        host.wait(lambda state: state["table"]["phase"] == "done")
        assert "<svg" in server.get(f"/api/rooms/{tournament['code']}/report.html").text


def test_the_wheel_holds_the_package_and_nothing_else(wheel):
    assert {name.split("/")[0].split("-")[0] for name in zipfile.ZipFile(wheel).namelist()} == {"holecard"}


def test_requirements_txt_matches_pyproject():
    assert (ROOT / "requirements.txt").read_text(encoding="utf-8") == requirements()
