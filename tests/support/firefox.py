"""Debian's Firefox, driven through Marionette."""

import json
import os
import subprocess
from contextlib import contextmanager, suppress

from marionette_driver import errors
from marionette_driver.marionette import Marionette

from deploy.service import free_port
from support.client import PATIENCE, eventually
from support.machine import program

# With no names to look up, it can reach nothing but the test's server.
_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "ui.prefersReducedMotion": 1,
}
_NOT_YET = (errors.NoSuchElementException, errors.StaleElementException, errors.ElementNotInteractableException)
_RECORD_ERRORS = """window.errors_ = [];
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(kind, (event) => errors_.push(`${kind}: ${event.message ?? event.reason ?? event.blockedURI}`));
}"""


class Firefox:
    def __init__(self, marionette):
        self.marionette = marionette
        self._errors = []

    def open(self, url, size):
        self._errors = self.take_errors()
        self.marionette.set_window_rect(width=size[0], height=size[1])
        self.marionette.navigate(url)
        self.record_errors()

    def record_errors(self):
        """Call it again when the page has gone to another by itself."""
        self.evaluate(_RECORD_ERRORS)

    def evaluate(self, script, *arguments):
        return self.marionette.execute_script(script, arguments, sandbox=None)

    def click(self, label):
        """Wait for the button with this text or label, and click it with the mouse."""
        named = f".//text()[normalize-space()='{label}'] or @aria-label='{label}'"
        path = f"//button[({named}) and not(@disabled or @aria-disabled='true')]"

        def clicked():
            with suppress(*_NOT_YET):
                # One in a dialog comes last, and covers the rest.
                self.marionette.find_element("xpath", f"({path})[last()]").click()
                return True

        eventually(clicked)

    def texts(self, selector):
        return self.evaluate("return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)", selector)

    def wait_for(self, selector):
        return eventually(lambda: self.texts(selector))

    def take_errors(self):
        """What the pages have thrown since they loaded, and what their security policy has blocked."""
        errors, self._errors = self._errors + self.evaluate("return window.errors_?.splice(0) ?? []"), []
        return errors


@contextmanager
def firefox(profile):
    executable, port = program("firefox-esr", "firefox", get="apt-get install firefox-esr"), free_port()
    preferences = {**_PREFERENCES, "marionette.port": port}
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items()]
    (profile / "user.js").write_text("".join(lines))
    command = [
        executable,
        "--headless",
        "--marionette",
        "--no-remote",
        "--profile",
        profile,
    ]
    with (
        (profile / "output.log").open("wb") as log,
        subprocess.Popen(command, stdout=log, stderr=log, env={**os.environ, "HOME": str(profile)}) as process,
    ):
        try:
            marionette = Marionette("127.0.0.1", port=port)
            marionette.start_session(timeout=2 * PATIENCE)
            yield Firefox(marionette)
            marionette.delete_session()
        finally:
            process.terminate()
