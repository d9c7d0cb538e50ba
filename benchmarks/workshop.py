"""The workshop in Chromium, on loopback: its download, the time to a first result, and 1,000 games."""

import os
import shutil
import time
from argparse import ArgumentParser
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, Request, expect, sync_playwright

from benchmarks import figures
from benchmarks.processes import holecard

# Not localhost, to which a browser would offer Brotli. A class's plain http gets gzip.
HOST = "cardroom.test"
FLAGS = ["--no-proxy-server", f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"]
PATIENCE_MS = 120_000


def run(page: Page) -> float:
    """Press Run. Returns when it has ended, with the time at which the first standings showed."""
    button = page.get_by_role("button", name="Run", exact=True)
    button.click()
    expect(button).to_have_attribute("aria-disabled", "true")
    page.wait_for_function("() => document.querySelector('[aria-label=Standings]')", timeout=PATIENCE_MS, polling=50)
    first = time.perf_counter()
    page.wait_for_function("() => !document.querySelector('progress')", timeout=PATIENCE_MS, polling=50)
    expect(page.locator(".match-facts")).to_contain_text("1,008 games")
    return first


def visit(page: Page, url: str) -> tuple[float, float]:
    """The seconds from the link to a first result, and the megabytes that were sent."""
    requests: list[Request] = []
    page.on("requestfinished", lambda request: requests.append(request))
    began = time.perf_counter()
    page.goto(url)
    seconds = run(page) - began
    sent = page.evaluate("() => performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)")
    worker = sum(max(0, one.sizes()["responseBodySize"]) for one in requests if "python-worker" in one.url)
    timed = page.evaluate("() => performance.getEntries().some((entry) => entry.name.includes('python-worker'))")
    return seconds, (sent + (0 if timed else worker)) / 1e6


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    repeats = parser.parse_args().repeats
    program = os.environ.get("HOLECARD_CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium")
    firsts, cached, games = [], [], {"one-chip": list[float](), "no-limit": list[float]()}
    with holecard() as server, sync_playwright() as playwright:
        for _ in range(repeats):
            with (
                TemporaryDirectory() as profile,
                playwright.chromium.launch_persistent_context(profile, executable_path=program, args=FLAGS) as browser,
            ):
                url = f"http://{HOST}:{server.port}/workshop"
                firsts.append(visit(browser.pages[0], url))
                cached.append(visit(page := browser.new_page(), url))
                page.locator(".settings summary").click()
                for game, times in games.items():
                    page.get_by_label("Game", exact=True).select_option(game)
                    began = time.perf_counter()
                    run(page)
                    times.append(time.perf_counter() - began)
    for title, visits, most in (("First visit", firsts, 15), ("Cached", cached, 5)):
        seconds, megabytes = zip(*visits, strict=True)
        print(f"{title}: {figures.spread(seconds, 1, ' s')} from the link to a result, {max(megabytes):.2f} MB")
        figures.target(f"under {most} s and 8 MB", median(seconds) < most and max(megabytes) < 8)
    for game, times in games.items():
        print(f"1,008 games of {game}, the starter against five built-ins: {figures.spread(times, 1, ' s')}")
        figures.target("under 15 s", median(times) < 15)


if __name__ == "__main__":
    main()
