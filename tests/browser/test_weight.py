import json
import re

import pytest

from support.browser import lan
from support.machine import ROOT

BUDGET = 100_000


@pytest.mark.parametrize("game", ["blackjack", "poker"])
def test_a_rooms_first_load_is_under_100_kb_and_then_cached(stacked_server, visit, game):
    # On plain http a browser takes gzip but not Brotli, so this is the heavier case.
    link = lan(stacked_server.link(stacked_server.create(game)))
    page = visit(lan(stacked_server.url) + "/healthz")
    finished, frames = [], []
    page.on("requestfinished", lambda request: finished.append(request))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    page.goto(link)
    page.locator(".stage > *").first.wait_for()
    page.wait_for_load_state("networkidle")

    sizes = [request.sizes() for request in finished]
    total = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes) + len("".join(frames))
    print(f"{game}: {total:,} bytes in {len(finished)} requests")
    assert 20_000 < total < BUDGET

    assets = [request for request in finished if "/static/" in request.url]
    assert assets
    for request in assets:
        assert re.search(r"-[A-Z\d]{8}\.\w+$", request.url)
        assert "immutable" in request.response().headers["cache-control"]


def test_the_lock_file_names_no_registry():
    packages = json.loads((ROOT / "package-lock.json").read_text(encoding="utf-8"))["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []
