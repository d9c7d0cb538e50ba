"""Retakes the README's pictures from a real server in real Chromium: `python -m scripts.screenshots`.

The Blackjack deck is stacked and the tournament seeded, so the pictures always show the same hands.
"""

# ruff: noqa: E402
import io
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
IMAGES = ROOT / "docs" / "images"
sys.path.insert(0, str(ROOT / "tests"))

from PIL import Image
from playwright.sync_api import Browser, Page

from support.browser import PHONE, chromium, open_page  # type: ignore[import-not-found]
from support.table import StackedServer, button, move, sit  # type: ignore[import-not-found]
from support.tournament import stage_tournament  # type: ignore[import-not-found]

WIDE = (1280, 760)


def save(shot: bytes, name: str) -> None:
    path = IMAGES / name
    picture = Image.open(io.BytesIO(shot)).convert("RGB")
    # Dithered to a palette, a picture is under a third of the size, and the felt shows no bands.
    palette = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1)
    picture.quantize(palette=palette).save(path, optimize=True)
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} KB")


def with_hint(page: Page) -> bytes:
    button(page, "Hint").click()
    page.locator(".best").wait_for()
    page.mouse.move(0, 0)
    return page.screenshot()


def blackjack(server: StackedServer, browser: Browser) -> None:
    server.stack("8S 8D", "AH KS", "AC 7H", "QD 9C", "5H 6S", dealer="6D JC", then="10C 3H KH")
    room = server.create(rules="casino", title="Friday night", turn_seconds=60)
    others = [server.seat(room, name) for name in ("Mira", "Jonas")]
    wide = open_page(browser, server.link(room), WIDE, token=room["token"])
    sit(wide, "Ann")
    others += [server.seat(room, name) for name in ("Priya", "Tom")]
    phone = open_page(browser, server.link(room), PHONE, token=room["token"], device_scale_factor=1.5)
    button(wide, "Add 25").click()
    button(wide, "Bet 25").click()
    for player, bet in zip(others, (50, 100, 20, 35), strict=True):
        player.ok("bet", amount=bet)
    move(others[0], "split", "stand", "double")
    shots = {"blackjack.png": with_hint(wide), "phone.png": with_hint(phone)}
    for name, shot in shots.items():
        save(shot, name)


def poker(server: StackedServer, browser: Browser) -> None:
    page = open_page(browser, server.url, WIDE)
    page.goto(server.link(stage_tournament(server)))
    page.locator(".poker-seat").first.wait_for()
    page.wait_for_load_state("networkidle")
    save(page.screenshot(), "poker.png")


def main() -> None:
    subprocess.run(["node", "static/build.mjs"], cwd=ROOT, check=True)
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, StackedServer(Path(folder)) as server, chromium() as browser:
        blackjack(server, browser)
        poker(server, browser)


if __name__ == "__main__":
    main()
