"""Retakes the docs' pictures from a real server in real Chromium: `python -m scripts.screenshots`.

The decks are stacked and the tournament seeded, so the tables always show the same hands.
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
from support.classroom import KEY, Class, agent  # type: ignore[import-not-found]
from support.client import eventually  # type: ignore[import-not-found]
from support.holdem import StackedHoldemServer  # type: ignore[import-not-found]
from support.holdem_page import stage_holdem  # type: ignore[import-not-found]
from support.table import StackedServer, button, move, sit  # type: ignore[import-not-found]
from support.tournament import stage_tournament  # type: ignore[import-not-found]
from support.workshop import run, set_match  # type: ignore[import-not-found]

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
    button(wide, "Clear").click()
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


def holdem(server: StackedHoldemServer, browser: Browser) -> None:
    link, token = stage_holdem(server)
    page = open_page(browser, link, WIDE, token=token)
    page.get_by_role("button", name="Fold").wait_for()
    page.wait_for_load_state("networkidle")
    save(page.screenshot(), "holdem.png")


def classroom(server: StackedHoldemServer, browser: Browser) -> None:
    room = Class(server, *(f"Student {number}" for number in range(1, 8)), title="Game AI", games=5000)
    room.ok("POST", "assignments/1", json={"ready": "one-chip"})
    for student, margin in zip(room.students, (0.6, 0.9, 1.1, 1.3, 1.6, 2.0), strict=False):
        room.hand_in(student, agent(f"return STAY if view.equity() > {margin} / (view.opponents + 1) else FOLD"))
        room.checked(student)
    room.run()
    room.ok("POST", "grades")
    eventually(lambda: room.ok("GET", "grades")["final"])
    page = open_page(browser, f"{server.url}/r/{room.code}#token={room.teacher}", WIDE)
    page.get_by_text("Student 7").first.wait_for()
    page.wait_for_load_state("networkidle")
    page.locator(".announcement").wait_for(state="hidden")
    save(page.screenshot(), "class.png")


def workshop(server: StackedHoldemServer, browser: Browser) -> None:
    page = open_page(browser, f"{server.url}/workshop", WIDE)
    set_match(page, 1000, seed=1)
    page.locator(".settings > summary").click()
    run(page)
    save(page.screenshot(), "workshop.png")


def main() -> None:
    subprocess.run(["node", "static/build.mjs"], cwd=ROOT, check=True)
    IMAGES.mkdir(exist_ok=True)
    with chromium() as browser:
        with tempfile.TemporaryDirectory() as folder, StackedServer(Path(folder)) as server:
            blackjack(server, browser)
            poker(server, browser)
        with tempfile.TemporaryDirectory() as folder, StackedHoldemServer(Path(folder), "--teacher-key", KEY) as server:
            holdem(server, browser)
            classroom(server, browser)
            workshop(server, browser)


if __name__ == "__main__":
    main()
