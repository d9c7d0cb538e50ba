"""From an empty server to a gradebook and a final, in the browser."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import PHONE, allow
from support.class_page import button, downloaded, edit_assignment, hand_in, looks_right, set_ladder_games
from support.classroom import CALLER, CRASHER, FOLDER, PAIRS, bearer, require_sandbox
from support.machine import holecard
from support.server import Server

NAMES = ["Ann Lee", "Bo Ek", "Zoë Müller", "<b>Dan</b>", *(f"Student {letter}" for letter in "EFGHIJKL")]


def make_class(teacher):
    teacher.get_by_label("Title").fill("Poker 101")
    button(teacher, "Make the class").click()
    with edit_assignment(teacher):
        teacher.get_by_role("radio", name="My own").check()
        set_ladder_games(teacher, 12)
    button(teacher, "Add students").click()
    teacher.get_by_label("Names").fill(
        "Name\tEmail\n" + "\n".join(f"{name}\ts{n}@example.org" for n, name in enumerate(NAMES)) + "\nTotal"
    )
    button(teacher, "Read these names").click()
    expect(teacher.get_by_text("12 students: 12 new.")).to_be_visible()
    expect(teacher.get_by_text("Line 14: Total")).to_be_visible()
    looks_right(teacher)
    button(teacher, "Add these students").click()
    links = downloaded(teacher, "Download")
    looks_right(teacher)
    teacher.emulate_media(media="print")
    expect(teacher.locator(".slips > div:visible > img[src^='data:image/svg']")).to_have_count(12)
    expect(teacher.get_by_role("dialog")).to_be_hidden()
    teacher.emulate_media(media="screen")
    teacher.keyboard.press("Escape")
    return links


@pytest.fixture
def server(tmp_path):
    """With no flags. It outlives the pages, which would otherwise log their tries to reconnect."""
    require_sandbox()
    with Server(tmp_path) as running:
        yield running


def test_a_dozen_students_hand_in_and_the_teacher_gets_a_gradebook_and_a_final(server, visit):
    printed = holecard("rooms", "key", "--data", server.data).stdout
    teacher = visit(re.search(r"http\S+", printed)[0])
    links = make_class(teacher)
    assert [row["name"] for row in links] == NAMES
    code = teacher.url.rsplit("/", 1)[1]

    ann = visit(links[0]["link"], PHONE)
    expect(ann.get_by_role("heading", name="Ann Lee")).to_be_visible()
    assert "token" not in ann.url
    hand_in(ann, CALLER)
    expect(ann.get_by_text("Works", exact=True)).to_be_visible()
    hand_in(ann, CRASHER)
    expect(ann.get_by_label("Errors of version 2")).to_contain_text("line 5")
    expect(ann.get_by_text("Version 2 failed, so version 1 still plays.")).to_be_visible()

    def by_route(row, data):
        path, token = f"/api/rooms/{code}/submissions?name=bot.py", row["link"].partition("#token=")[2]
        assert server.post(path, data=data, headers=bearer(token)).status_code == 201

    for row, data in zip(links[1:9], [PAIRS, FOLDER, CRASHER, b"def decide(:", *[PAIRS, CALLER] * 2], strict=True):
        by_route(row, data)
    with edit_assignment(teacher):
        teacher.get_by_label("Deadline").fill("2020-01-01T09:00")
    expect(ann.get_by_text("The deadline has passed")).to_be_visible()
    by_route(links[9], CALLER)
    expect(teacher.get_by_text("10 of 12 students handed in.")).to_be_visible()

    button(teacher, "Run the ladder").click()
    ladder = ann.get_by_role("table", name="Ladder")
    expect(ladder.locator("tbody tr")).to_have_count(9, timeout=120_000)
    expect(ladder.locator(".own")).to_contain_text(links[0]["alias"])
    expect(ann.locator("body")).not_to_contain_text("Müller")
    teacher.get_by_label("Only those with no working agent").check()
    missing = teacher.get_by_role("table", name="Students").get_by_role("button")
    expect(missing).to_have_text(["<b>Dan</b>", "Student E", "Student K", "Student L"])
    looks_right(teacher, ann)
    ann.get_by_role("button", name=re.compile(r"Game \d+: lost")).first.click()
    button(ann, "Step").click()
    expect(ann.locator(".oval")).to_have_attribute("data-frame", re.compile(r"\.1$"))
    looks_right(ann)
    ann.keyboard.press("Escape")

    grades = {
        row["name"]: (row["status"], row["late"]) for row in downloaded(teacher, "Ladder’s gradebook") if row["name"]
    }
    assert sorted(grades) == sorted(NAMES)
    assert [grades[name] for name in ("Ann Lee", "<b>Dan</b>", "Student J", "Student L")] == [
        ("played", "yes"),
        ("did not play", "yes"),
        ("played", "yes"),
        ("missing", ""),
    ]

    button(teacher, "Student L").click()
    teacher.go_back()
    expect(teacher.get_by_role("dialog")).to_be_hidden()
    button(teacher, "Student L").click()
    button(teacher, "Replace the link").click()
    button(teacher.get_by_role("dialog", name="Replace this student’s link?"), "Replace the link").click()
    new_link = teacher.get_by_role("textbox", name="Link for Student L").input_value()
    teacher.keyboard.press("Escape")
    late_comer = visit(server.url)
    allow(late_comer, "403")
    late_comer.goto(links[11]["link"])
    expect(late_comer.get_by_role("heading", name="This link was replaced")).to_be_visible()
    late_comer.goto(new_link)
    expect(late_comer.get_by_role("heading", name="Student L")).to_be_visible()

    button(teacher, "Seat the top ten for a final").click()
    ann.get_by_role("link", name="Watch the live final").click()
    button(teacher, "Start").click()
    expect(ann.locator(".oval-seats > li")).to_have_count(8)
    expect(ann.locator(".oval")).to_have_attribute("data-frame", re.compile(r"^1\.[1-9]"))
    teacher.go_back()
    expect(teacher.get_by_role("heading", name="Students")).to_be_visible()
