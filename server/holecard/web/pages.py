"""The pages. Each is the same shell: a room's contents arrive only over its socket."""

import io
from typing import Annotated

import segno
from flask import Blueprint, Response, render_template, request
from msgspec import Meta, Struct

from holecard.errors import HolecardError
from holecard.rooms.access.secrets import read_code
from holecard.web import assets
from holecard.web.context import invitation, registry, room_request, visitor

blueprint = Blueprint("pages", __name__)

_TITLES = {"rules": "Rules", "workshop": "Workshop", "missing": "Not found"}
# The lobby's script draws these.
_ERROR_PAGES = {"missing": 404, "limited": 429}


class _LinkEnd(Struct):
    fragment: Annotated[str, Meta(max_length=100, pattern="^#[!-~]*$")]


def page(name: str, code: str | None = None) -> Response:
    """`name` is a kind of room, or the folder of the script `static/js/<name>/main.js`."""
    kind = registry().kinds.get(name)
    script, title = (kind.page, kind.title) if kind else (name, _TITLES.get(name))
    invite = invitation(code) if code else {"url": None, "reason": None}
    boot: dict[str, object] = {"page": name, "code": code, "invite": invite, "without": kind.without if kind else ()}
    boot["rooms_need_key"] = registry().settings.rooms_need_key
    return _shell("lobby" if name in _ERROR_PAGES else script, title, _ERROR_PAGES.get(name, 200), boot=boot)


def room_error_page(error: HolecardError, status: int) -> Response:
    """For someone who has opened a room's link, and should not be shown JSON."""
    return _shell("lobby", None, status, error=error.message)


def _shell(script: str, title: str | None, status: int, **contents: object) -> Response:
    manifest, title = assets.manifest(), f"{title} · Holecard" if title else "Holecard"
    html = render_template("page.html", assets=manifest[script], icon=manifest["icon"], title=title, **contents)
    return Response(html, status)


@blueprint.get("/")
def lobby() -> Response:
    return page("lobby")


@blueprint.get("/rules")
def rules() -> Response:
    return page("rules")


@blueprint.get("/r/<code>", strict_slashes=False)
def room(code: str) -> Response:
    try:
        found = registry().read(code, visitor())
    except HolecardError as error:
        if error.code == "unknown_room":
            return page("missing")
        if error.code != "rate_limited":
            raise
        # The address may look up no more codes. A member's browser knows the game, and its socket shows the token.
        game = request.args.get("game", "")
        return page(game if game in registry().kinds and read_code(code) else "limited", read_code(code))
    return page(found.kind, found.code)


@blueprint.route("/r/<code>/qr.svg", methods=["GET", "POST"])
def qr_code(code: str) -> Response:
    """A link's secret part comes in a body, because logs keep queries."""
    fragment = room_request(code).json(_LinkEnd).fragment if request.method == "POST" else ""
    invite = invitation(registry().read(code, visitor()).code)
    if invite["url"] is None:
        raise HolecardError("unknown_address", str(invite["reason"]))
    picture = io.BytesIO()
    segno.make_qr(invite["url"] + fragment, error="m").save(picture, kind="svg", light="white", border=4, omitsize=True)
    return Response(picture.getvalue(), mimetype="image/svg+xml")


@blueprint.get("/favicon.ico")
def favicon() -> Response:
    """Browsers ask for it beside a download or a JSON reply, which names no icon."""
    return Response(status=204)


@blueprint.get("/static/<name>")
def static_file(name: str) -> Response:
    return assets.reply(name)
