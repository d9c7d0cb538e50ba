"""Uses a class's page in a browser."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from support.browser import assert_accessible, assert_fits
from support.classroom import rows_of


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return rows_of(download.value.path().read_text(encoding="utf-8"))


def choose_file(page, label, name, data):
    page.get_by_label(label).set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})


def hand_in(page, data):
    choose_file(page, "Hand in a file", "bot.py", data)


@contextmanager
def edit_assignment(page):
    page.get_by_role("button", name=re.compile("(Set|Edit) the assignment")).click()
    expect(page.get_by_label("Title")).to_be_visible()
    yield
    button(page, "Save the assignment").click()
    expect(page.get_by_role("dialog")).to_be_hidden()


def set_ladder_games(page, games):
    """In the assignment's form."""
    page.get_by_text("The ladder", exact=True).click()
    page.get_by_label("Games for each agent").fill(str(games))


def looks_right(*pages):
    for page in pages:
        assert_accessible(page)
        assert_fits(page)
