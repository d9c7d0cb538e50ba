import re

from playwright.sync_api import expect

from support.browser import PHONE, assert_accessible, assert_fits
from support.class_page import edit_assignment, set_ladder_games
from support.classroom import KEY, bearer, require_sandbox
from support.workshop import button, run, set_match

THREE_CARD = """
name = "three-card"
hole_cards = 3
must_use = 2
board = [3, 2]
betting = "limit"
bets = [2, 2, 4]
most_raises = 3
ranks = "6789TJQKA"
seats = 2
"""
RULE = "Each player gets 3 hole cards. The board gets 3 cards, then 2."


def test_a_teachers_own_variant_goes_from_its_file_through_the_workshop_to_a_ladder(server, visit, tmp_path):
    require_sandbox()
    (tmp_path / "twist.toml").write_text(THREE_CARD)
    teacher = visit(server.url)
    button(teacher, "Make a class").click()
    teacher.get_by_label("Teacher key").fill(KEY)
    button(teacher, "Make the class").click()
    with edit_assignment(teacher):
        teacher.get_by_role("radio", name="My own").check()
        teacher.get_by_role("radio", name="Your own").check()
        teacher.get_by_label("Read a .toml file").set_input_files(tmp_path / "twist.toml")
        expect(teacher.get_by_text(RULE)).to_be_visible()
        set_ladder_games(teacher, 48)
    code = teacher.url.rsplit("/", 1)[1]
    token = teacher.evaluate(f"JSON.parse(sessionStorage['holecard.tab.{code}']).token")
    added = server.post(f"/api/rooms/{code}/students", json={"names": ["Ann"]}, headers=bearer(token))

    ann = visit(added.json()["students"][0]["url"], PHONE)
    ann.get_by_text("The rules", exact=True).click()
    expect(ann.locator(".class-rules").get_by_text(RULE)).to_be_visible()
    assert_fits(ann)
    ann.get_by_role("link", name="Write one in the workshop").click()
    expect(ann.locator(".settings > summary")).to_contain_text("three-card · 1 opponent")
    expect(ann.get_by_role("tabpanel", name="Results")).to_contain_text(RULE)
    set_match(ann, 48, seed=1)
    assert_fits(ann)
    assert_accessible(ann)
    run(ann)
    expect(ann.get_by_role("table", name="Standings").locator("tbody tr")).to_have_count(2)
    expect(ann.get_by_role("list", name="Problems")).to_have_count(0)
    ann.get_by_role("button", name=re.compile(r"Game \d+: lost")).first.click()
    expect(ann.locator(".seen div", has_text="view.cards").locator("dd")).to_have_text(re.compile(r"^\S+ \S+ \S+$"))
    ann.keyboard.press("Escape")
    ann.get_by_role("tab", name="Join in").click()
    button(ann, "Hand in this draft as Ann").click()
    expect(ann.get_by_text("Works", exact=True)).to_be_visible()

    button(teacher, "Run the ladder").click()
    ann.goto(teacher.url)
    expect(ann.get_by_role("table", name="Ladder").locator("tbody tr")).to_have_count(2)
    ann.get_by_role("button", name=re.compile(r"Game \d+: lost")).first.click()
    expect(ann.get_by_role("dialog").locator(".oval")).to_be_visible()
    button(teacher, "Seat the top 2 for a final").click()
    expect(teacher.get_by_text("three-card").first).to_be_visible()
