"""The workshop in Chromium, on loopback: its download, the time to its first games, and 1,000 games."""

import json
import os
import re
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
READING_MS = 5_000
"""Between Python's start and the first press of Run, as a student reads the starter."""
GAMES = {"one-chip": 0.8, "no-limit": 1.0}
"""With the most seconds for a first run."""

# Timed in the page, so that no polling takes processor time from the games.
TIME_A_RUN = """() => new Promise((resolve) => {
    const button = document.querySelector(".workshop-bar .primary");
    const began = performance.now();
    const ended = () => button.getAttribute("aria-disabled") === "false" && resolve((performance.now() - began) / 1000);
    new MutationObserver(ended).observe(button, { attributes: true });
    button.click();
})"""


def run(page: Page) -> float:
    """The seconds from pressing Run to the result."""
    seconds: float = page.evaluate(TIME_A_RUN)
    expect(page.locator(".match-facts")).to_contain_text(re.compile(r"1,0\d\d games"))
    return seconds


def visit(page: Page, url: str) -> tuple[float, float]:
    """The seconds from the link to the first games on show, and the megabytes that were sent."""
    requests: list[Request] = []
    page.on("requestfinished", lambda request: requests.append(request))
    began = time.perf_counter()
    page.goto(url)
    page.get_by_role("button", name="Run", exact=True).click()
    page.wait_for_function("() => document.querySelector('.chip-chart')", timeout=PATIENCE_MS, polling=50)
    seconds = time.perf_counter() - began
    sent = page.evaluate("() => performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)")
    worker = sum(max(0, one.sizes()["responseBodySize"]) for one in requests if "python-worker" in one.url)
    timed = page.evaluate("() => performance.getEntries().some((entry) => entry.name.includes('python-worker'))")
    return seconds, (sent + (0 if timed else worker)) / 1e6


def two_runs(page: Page, url: str, variant: str) -> tuple[float, float]:
    """The seconds of a page's first run, and of its second."""
    page.evaluate("(settings) => localStorage.setItem('holecard.workshop', settings)", json.dumps({"game": variant}))
    page.goto(url)
    expect(page.locator("progress")).to_be_visible()
    expect(page.locator("progress")).to_have_count(0, timeout=PATIENCE_MS)
    page.wait_for_timeout(READING_MS)
    return run(page), run(page)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    repeats = parser.parse_args().repeats
    program = os.environ.get("HOLECARD_CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium")
    firsts, cached, games = [], [], {variant: list[tuple[float, float]]() for variant in GAMES}
    with holecard() as server, sync_playwright() as playwright:
        for _ in range(repeats):
            with (
                TemporaryDirectory() as profile,
                playwright.chromium.launch_persistent_context(profile, executable_path=program, args=FLAGS) as browser,
            ):
                url = f"http://{HOST}:{server.port}/workshop"
                firsts.append(visit(page := browser.pages[0], url))
                cached.append(visit(page, url))
                for variant, times in games.items():
                    times.append(two_runs(page, url, variant))
    for title, visits, most in (("First visit", firsts, 15), ("Cached", cached, 5)):
        seconds, megabytes = zip(*visits, strict=True)
        print(f"{title}: {figures.spread(seconds, 1, ' s')} from the link to the first games, {max(megabytes):.2f} MB")
        figures.target(f"under {most} s and 8 MB", median(seconds) < most and max(megabytes) < 8)
    for variant, times in games.items():
        first, second = (figures.spread(seconds, 2, " s") for seconds in zip(*times, strict=True))
        print(f"1,000 games of {variant}, the starter against five built-ins: first run {first}, second {second}")
        figures.target(f"a first run under {GAMES[variant]:g} s", median(first for first, _ in times) < GAMES[variant])


if __name__ == "__main__":
    main()
