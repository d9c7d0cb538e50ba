"""Real Chromium for the browser tests and the README's pictures."""

import json
import os
import re
import shutil
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from support.machine import ROOT

PHONE = (360, 640)
LANDSCAPE = (740, 360)
TABLET = (820, 1180)
DESKTOP = (1366, 768)
PROJECTOR = (1920, 1080)

PATIENCE_MS = 30_000
LAN_NAME = "cardroom.test"
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]

expect.set_options(timeout=PATIENCE_MS)


def _find_chromium(playwright):
    # The headless shell is the same engine without the browser's own windows, and opens a page in half the time.
    programs = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    named = [os.environ.get("HOLECARD_CHROMIUM"), *map(shutil.which, programs)]
    for path in [*named, playwright.chromium.executable_path]:
        if path and Path(path).exists():
            return path
    return pytest.skip("needs Chromium: run `playwright install chromium`, or set HOLECARD_CHROMIUM to its path")


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=_find_chromium(playwright), args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def lan(url):
    """The same server under a name that the browser does not trust as it does localhost."""
    return url.replace(urlsplit(url).hostname, LAN_NAME, 1)


def _watch(page, origin):
    page.problems, page.allowed = [], []

    def note_request(request):
        if request.url.startswith("http") and urlsplit(request.url).netloc != origin:
            page.problems.append(f"request to another host: {request.url}")

    page.on("console", lambda message: message.type == "error" and page.problems.append(message.text))
    page.on("pageerror", lambda error: page.problems.append(f"{error}\n{error.stack}"))
    page.on("request", note_request)


def open_page(browser, url, size=DESKTOP, token=None, **options):
    """A new person's browser at `url`; with a token, that member of the room."""
    options = {"reduced_motion": "reduce", "has_touch": size in (PHONE, LANDSCAPE, TABLET), **options}
    context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
    context.set_default_timeout(PATIENCE_MS)
    context.on("page", lambda page: _watch(page, urlsplit(url).netloc))
    page = context.new_page()
    if token:
        key = json.dumps(f"holecard.tab.{urlsplit(url).path.rsplit('/', 1)[-1].upper()}")
        identity = json.dumps(json.dumps({"token": token}))
        page.add_init_script(f"if (location.host) sessionStorage[{key}] ??= {identity}")
    page.goto(url)
    return page


def allow(page, *patterns):
    """Excuse the console errors that a test brings about on purpose."""
    page.allowed.extend(patterns)


@pytest.fixture(scope="module")
def browser():
    if not (ROOT / "static/dist/manifest.json").exists():
        pytest.skip("needs the built pages: run `npm ci && npm run build`")
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser):
    """Opens pages, and fails the test if any of them logs an error or asks another host for anything."""
    pages = []

    def open_one(url, size=DESKTOP, **options):
        page = open_page(browser, url, size, **options)
        pages.append(page)
        page.context.on("page", lambda tab: pages.append(tab))
        return page

    yield open_one
    for context in browser.contexts:
        context.close()
    problems = [
        problem
        for page in pages
        for problem in page.problems
        if not any(re.search(pattern, problem) for pattern in page.allowed)
    ]
    assert not problems, "\n".join(problems)


@cache
def _axe():
    path = ROOT / "node_modules/axe-core/axe.min.js"
    if not path.exists():
        pytest.skip("needs axe-core: run `npm ci`")
    return path.read_text(encoding="utf-8")


def assert_accessible(page):
    """Run every default rule of axe-core, and those of WCAG 2.2, on the page as it stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_axe()} }}")
    violations = page.evaluate(
        """async () => {
            const options = {resultTypes: ["violations"], preload: false, rules: {"target-size": {enabled: true}}};
            const {violations} = await axe.run(options);
            return violations.flatMap(({id, nodes}) => nodes.map((at) => `${id}: ${at.html}\n${at.failureSummary}`));
        }"""
    )
    assert not violations, "\n".join(violations)


def assert_fits(page):
    """Nothing scrolls, or is cut off, sideways."""
    too_wide = page.evaluate(
        """() => [...document.querySelectorAll("html, main, .room-bar, .dialog-body, .form-fields, .headline")]
            .filter((box) => box.scrollWidth > box.clientWidth + 1)
            .map((box) => `${box.tagName}.${box.className}: ${box.scrollWidth} in ${box.clientWidth}`)"""
    )
    assert not too_wide, too_wide
