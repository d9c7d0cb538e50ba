"""The workshop's page, and what its Python needs from this server: Holecard's own code, and agents to start from."""

import hashlib
import inspect
import io
import zipfile
from functools import cache
from importlib.resources import files
from pathlib import Path
from string import Template

from flask import Blueprint, Response, abort

import holecard
from holecard.poker.agent import PokerAgent
from holecard.poker.agents import BY_NAME, summary
from holecard.web.assets import FOREVER
from holecard.web.context import app_context, json_reply, registry
from holecard.web.pages import page

blueprint = Blueprint("workshop", __name__)

_PACKAGE = Path(holecard.__file__).parent
_IN_THE_BROWSER = (
    "*.py",
    "poker/**/*",
    "agent_files/*.py",
    "checking/**/*.py",
    "league/**/*.py",
    "sandbox/**/*.py",
    "workshop/*.py",
)


@blueprint.get("/workshop", strict_slashes=False)
def workshop() -> Response:
    return page("workshop")


@blueprint.get("/api/workshop")
def setup() -> Response:
    name, engine = registry().runtime.offload(_engine)
    python = app_context().assets.manifest()["python"]
    downloads = {**python["files"], "holecard": {"name": name, "bytes": len(engine)}}
    return json_reply({"worker": python["worker"], "files": downloads, **registry().runtime.offload(_examples)})


@blueprint.get("/static/holecard-<digest>.zip")
def engine_zip(digest: str) -> Response:
    name, engine = registry().runtime.offload(_engine)
    if name != f"holecard-{digest}.zip":
        abort(404)
    # Saying that it is not encoded keeps it from being compressed a second time.
    headers = {"Cache-Control": FOREVER, "Content-Encoding": "identity"}
    return Response(engine, headers=headers, mimetype="application/zip")


@cache
def _engine() -> tuple[str, bytes]:
    """It is made from the code that this server runs, so the two cannot differ. Its name holds its hash."""
    paths = {path for pattern in _IN_THE_BROWSER for path in _PACKAGE.glob(pattern)}
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path in sorted(path for path in paths if path.suffix in (".py", ".csv", ".bin")):
            member = zipfile.ZipInfo(path.relative_to(_PACKAGE.parent).as_posix())
            archive.writestr(member, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return f"holecard-{hashlib.sha256(data.getvalue()).hexdigest()[:12]}.zip", data.getvalue()


@cache
def _examples() -> dict[str, object]:
    starter = Template(files("holecard.agent_files").joinpath("starter.txt").read_text(encoding="utf-8"))
    return {
        "starter": starter.substitute(name="MyAgent", advice="Press Run after each change."),
        "agents": [
            {"name": name, "description": summary(one), "source": _source(one)} for name, one in BY_NAME.items()
        ],
    }


def _source(agent: type[PokerAgent]) -> str:
    """Its file, without any other agent that shares it."""
    text = Path(inspect.getfile(agent)).read_text(encoding="utf-8")
    for other in BY_NAME.values():
        if other is not agent and other.__module__ == agent.__module__:
            text = text.replace(f"\n\n{inspect.getsource(other)}", "")
    return text
