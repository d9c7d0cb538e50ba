"""A class on a teacher's laptop, where students' code runs in WebAssembly."""

import re

import pytest
from playwright.sync_api import expect

from support.agent_files import without_bubblewrap, write
from support.class_page import button, downloaded, edit_assignment, hand_in, set_ladder_games
from support.classroom import CALLER, agent
from support.machine import holecard
from support.server import Server

SPY = """
import glob, os
for place in {places}:
    try: print('READ', os.listdir(place) if os.path.isdir(place) else open(place).read())
    except OSError as error: print('REFUSED', type(error).__name__)
print('FOUND', [os.path.basename(path) for path in glob.glob('/tmp/**/*.py', recursive=True)])
"""


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, env=without_bubblewrap()) as running:
        yield running


def test_from_an_empty_server_to_a_gradebook_while_one_agent_looks_for_a_classmates_file(server, visit, tmp_path):
    teacher = visit(re.search(r"http\S+", holecard("rooms", "key", "--data", server.data).stdout)[0])
    button(teacher, "Make the class").click()
    with edit_assignment(teacher):
        teacher.get_by_role("radio", name="My own").check()
        set_ladder_games(teacher, 12)
    expect(teacher.get_by_text("Students’ code runs in the WebAssembly sandbox")).to_be_visible()
    button(teacher, "Add students").click()
    teacher.get_by_label("Names").fill("Ann Lee\nBo Ek")
    button(teacher, "Read these names").click()
    button(teacher, "Add these students").click()
    ann, bo = (visit(row["link"]) for row in downloaded(teacher, "Download"))
    teacher.keyboard.press("Escape")

    # Ann's file is in the server's data, and the teacher has saved a copy of it.
    places = [write(tmp_path / "Downloads/ann.py", CALLER), server.data, server.data / "holecard.db"]
    hand_in(ann, CALLER)
    hand_in(bo, agent(top=SPY.format(places=list(map(str, places)))))
    for student in (ann, bo):
        expect(student.get_by_text("Works", exact=True)).to_be_visible(timeout=120_000)

    button(teacher, "Run the ladder").click()
    expect(bo.get_by_role("table", name="Ladder").locator(".own")).to_be_visible(timeout=120_000)
    page = bo.locator("body")
    expect(page).to_contain_text("FOUND ['bot.py']")
    said = re.findall(r"(READ|REFUSED|FOUND) (\S+)", page.text_content())
    assert {(word, rest.partition("[loading")[0]) for word, rest in said if word != "FOUND"} == {
        ("REFUSED", "FileNotFoundError")
    }
    grades = {row["name"]: row["status"] for row in downloaded(teacher, "Ladder’s gradebook")}
    assert (grades["Ann Lee"], grades["Bo Ek"]) == ("played", "played")
