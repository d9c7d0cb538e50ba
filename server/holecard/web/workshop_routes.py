"""The workshop's page, and what its Python needs from this server: Holecard's own code, and agents to start from."""

import hashlib
import inspect
from functools import cache, lru_cache, partial
from pathlib import Path

from flask import Blueprint, Response, abort, request

from holecard.agent_files.starter import starter_source
from holecard.packing import packed, source_files
from holecard.poker.agent import PokerAgent
from holecard.poker.agents import BY_NAME, summary
from holecard.poker.variants import ONE_CHIP, Variant
from holecard.rooms.classroom.options import Options as ClassOptions
from holecard.rooms.poker_rules import variant_in_query
from holecard.web.assets import FOREVER, manifest
from holecard.web.context import json_reply, registry
from holecard.web.pages import page

blueprint = Blueprint("workshop", __name__)

_IN_THE_BROWSER = ("poker", "agent_files", "checking", "grading", "league", "sandbox", "workshop")


@blueprint.get("/workshop", strict_slashes=False)
def workshop() -> Response:
    return page("workshop")


@blueprint.get("/api/workshop")
def setup() -> Response:
    python = manifest()["python"]
    own = {key: {"name": name, "bytes": len(data)} for key, (name, data) in registry().runtime.offload(_zips).items()}
    downloads = {**python["files"], **own}
    return json_reply({"worker": python["worker"], "files": downloads, **registry().runtime.offload(_examples)})


@blueprint.get("/api/workshop/starter")
def starter() -> Response:
    variant = variant_in_query(request.args.get("variant", ""))
    return json_reply({"source": registry().runtime.offload(partial(_starter, variant))})


@blueprint.get("/static/holecard-<digest>.zip")
def engine_zip(digest: str) -> Response:
    engine = dict(registry().runtime.offload(_zips).values()).get(f"holecard-{digest}.zip") or abort(404)
    # Saying that it is not encoded keeps it from being compressed a second time.
    headers = {"Cache-Control": FOREVER, "Content-Encoding": "identity"}
    return Response(engine, headers=headers, mimetype="application/zip")


@cache
def _zips() -> dict[str, tuple[str, bytes]]:
    """Each one's name, which holds its hash, and its bytes. Champion's large tables are fetched only when it plays."""
    paths = source_files(_IN_THE_BROWSER)
    tables = {path for path in paths if path.suffix == ".bin" and "champion" in path.parent.parts[-2:]}
    zips = {"holecard": packed(paths - tables), "champion": packed(tables)}
    return {key: (f"holecard-{hashlib.sha256(data).hexdigest()[:12]}.zip", data) for key, data in zips.items()}


@lru_cache(maxsize=64)
def _starter(variant: Variant) -> str:
    return starter_source(variant, "MyAgent", "Press Run after each change.")


@cache
def _examples() -> dict[str, object]:
    return {
        "starter": _starter(ONE_CHIP),
        "league_games": ClassOptions().games,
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
