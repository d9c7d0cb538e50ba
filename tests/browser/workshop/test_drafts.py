"""Typing, tabs and students. None of it needs Python, so these pages are kept from starting one."""

import pytest
from playwright.sync_api import expect

from support.browser import PHONE, assert_accessible, assert_fits
from support.classroom import Class, require_sandbox
from support.workshop import button, editor, source, text_of

OLD_BROWSER = "delete WebAssembly.Tag"


@pytest.fixture
def page(server, visit):
    page = visit(server.url + "/rules")
    page.context.add_init_script(OLD_BROWSER)
    return page


def test_an_old_browser_is_told_so_and_enter_ends_a_line_as_typed(server, page):
    page.goto(server.url + "/workshop")
    expect(page.get_by_role("alert")).to_contain_text("too old to run Python")
    editor(page).fill("")
    for line in ("pot = view.pot", "y = e", "view.to_"):
        page.keyboard.type(line, delay=120)
        expect(page.get_by_role("listbox")).to_be_visible()
        # The editor ignores a key that comes at once after its list opens.
        page.wait_for_timeout(200)
        page.keyboard.press("Tab" if line.endswith("_") else "Enter")
    assert text_of(page) == "pot = view.pot\ny = e\nview.to_call"


def test_no_work_is_lost_between_two_tabs(server, page):
    page.add_init_script("navigator.storage.persist = async () => (window.askedToKeep = true)")
    page.goto(server.url + "/workshop")
    editor(page).fill("first = 1\n")
    assert page.evaluate("askedToKeep")
    newer = page.context.new_page()
    newer.goto(page.url)
    editor(newer).press("Control+End")
    newer.keyboard.type("newer = 2\n")
    newer.close()
    expect(editor(page)).to_contain_text("newer = 2")
    editor(page).press("Control+End")
    page.keyboard.type("older = 3")
    page.reload()
    expect(editor(page)).to_contain_text("first = 1newer = 2older = 3")

    # A change of which this tab has not heard yet.
    editor(page).press("Control+End")
    page.evaluate("localStorage.setItem('holecard.draft.my_agent.py', 'unheard = 4')")
    page.keyboard.type("0")
    expect(page.get_by_text("Its text is now in my_agent_2.py")).to_be_visible()
    assert text_of(page).endswith("older = 30")
    page.get_by_label("Draft").select_option("my_agent_2.py")
    expect(editor(page)).to_have_text("unheard = 4")


def test_students_who_share_a_computer_keep_their_own_drafts_and_names(server, page):
    require_sandbox()
    course = Class(server, "Ann", "Bob", variant="no-limit")
    ann, bob = course.students

    def come_from_the_class(student):
        page.goto(server.url + "/rules")
        page.goto(student["url"])
        page.get_by_role("link", name="Write one in the workshop").click()
        page.get_by_role("tab", name="Join in").click()

    come_from_the_class(ann)
    expect(page.locator(".settings > summary")).to_contain_text("No-limit")
    editor(page).fill(text := source("return STAY  # Ann's"))
    button(page, "Hand in this draft as Ann").click()
    expect(page.get_by_text("Handed in my_agent.py as version 1")).to_be_visible()
    expect(page.get_by_text("Works", exact=True)).to_be_visible()
    assert course.ok("GET", "submissions/1", ann).decode() == text
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    assert_fits(page)
    assert_accessible(page)

    come_from_the_class(bob)
    expect(button(page, "Hand in this draft as Bob")).to_be_visible()
    expect(editor(page)).not_to_contain_text("Ann's")
    editor(page).fill("# Bob's")
    page.goto(server.url + "/workshop")
    button(page, "Not you? Forget them and their drafts").click()
    expect(editor(page)).to_contain_text("class MyAgent")
    kept = page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert ("Bob" in kept, bob["token"] in kept, "Ann's" in kept) == (False, False, True)

    page.evaluate("localStorage.clear()")
    come_from_the_class(ann)
    expect(page.get_by_text("is your hand-in, version 1")).to_be_visible()
    assert text_of(page) == text

    editor(page).fill("# Later work")
    replaced = course.ok("POST", f"students/{ann['student']}/link")["students"][0]
    page.get_by_text("Use another link").click()
    page.get_by_label("Your private link").fill(replaced["url"])
    button(page, "Use this link").click()
    expect(page.get_by_label("Your private link")).to_be_hidden()
    page.reload()
    page.get_by_role("tab", name="Join in").click()
    button(page, "Hand in this draft as Ann").click()
    expect(page.get_by_text("as version 2")).to_be_visible()
    assert course.ok("GET", "submissions/2", replaced) == b"# Later work"
