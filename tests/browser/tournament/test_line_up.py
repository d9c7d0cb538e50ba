"""A teacher's line-up: agents from a folder, built-ins and remote seats."""

import shlex
import subprocess
import zipfile
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from support.browser import PHONE, assert_accessible, assert_fits
from support.classroom import KEY, WITH_KEY
from support.machine import HOLECARD
from support.server import Server
from support.tournament import hosted, play_games, step, step_until
from support.tournament_page import address, button, card_names, cards_in, caught_up, seats_of

AGENT = '''
from holecard.poker import STAY, PokerAgent

class Mine(PokerAgent):
    """Never lets go."""

    def decide(self, view):
        return {}
'''


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    (folder / "Zoë Müller.py").write_text(AGENT.format("STAY"))
    (folder / "divides.py").write_text(AGENT.format("1 / 0"))
    (folder / "broken.py").write_text("def (")
    return folder


@pytest.fixture(scope="module")
def server(tmp_path_factory, folder):
    with Server(tmp_path_factory.mktemp("server"), "--agents", folder, *WITH_KEY) as running:
        yield running


@contextmanager
def running(command, folder):
    (folder / "mine.py").write_text(AGENT.format("STAY"))
    program, *arguments = shlex.split(command)
    assert program == "holecard"
    with subprocess.Popen([*HOLECARD, *arguments], cwd=folder) as agent:
        try:
            yield
        finally:
            agent.kill()


def pasted(page):
    page.evaluate(
        "document.querySelector('dialog').append(Object.assign(document.createElement('input'), {id: 'pad'}))"
    )
    page.locator("#pad").press("ControlOrMeta+v")
    return page.locator("#pad").evaluate("(pad) => (pad.remove(), pad.value)")


def test_the_host_picks_a_line_up_and_can_change_it_until_the_start(server, visit):
    page = visit(server.url, PHONE)
    page.get_by_role("button", name="Watch a tournament").click()
    page.get_by_label("Agents", exact=True).fill("2")
    button(page, "Choose agents").click()
    page.get_by_text("1 file cannot play").click()
    expect(page.get_by_role("listitem").filter(has_text="broken.py")).to_contain_text("SyntaxError")
    for name in "Zoë Müller Never lets go.", "Rock", "Random", "Rock":
        page.get_by_role("button", name=f"Add {name}").click()
    button(page, "Remove Random").click()
    button(page, "Remote seat").click()
    page.get_by_label("Name of remote seat 1").fill("Ann")
    expect(page.get_by_label("Agents", exact=True)).to_have_value("4")
    assert_fits(page)
    assert_accessible(page)
    button(page, "Create the tournament").click()
    expect(seats_of(page).locator("bdi")).to_have_text(["Zoë Müller", "Rock", "Rock 2", "Ann"])

    button(page, "Menu").click()
    button(page, "Host settings").click()
    button(page, "Remove Zoë Müller").click()
    page.get_by_label("Agents", exact=True).fill("3")
    assert_accessible(page)
    button(page, "Save the tournament").click()
    expect(seats_of(page).locator("bdi")).to_have_text(["Rock", "Rock 2", "Ann"])


def test_a_remote_seat_can_be_added_to_a_tournament_that_was_given_a_seed(server, visit):
    room, host = hosted(server, agents=2, seed=7)
    page = visit(address(server, room), token=room["token"])
    button(page, "Menu").click()
    button(page, "Host settings").click()
    button(page, "Remote seat").click()
    button(page, "Save the tournament").click()
    expect(seats_of(page).first).to_contain_text("Remote 1")
    host.ok("finish")
    assert host.wait(lambda state: state["table"]["phase"] == "done")["table"]["seed"] != 7


def test_a_copied_command_seats_a_remote_agent_and_folded_cards_stay_hidden(server, visit, tmp_path):
    room, host = hosted(server, agents=3, lineup=["AlwaysFold", "AlwaysStay"], remote=["Ann"], decision_seconds=60)
    page = visit(address(server, room), token=room["token"])
    spectator = visit(address(server, room), PHONE)
    expect(seats_of(spectator).last).to_contain_text("Not invited")
    expect(button(spectator, "Invitations")).to_have_count(0)
    button(page, "Invitations").click()
    button(page, "Make the invitation").click()
    expect(button(page, "Copy")).to_be_focused()
    assert_accessible(page)
    page.reload()
    button(page, "Invitations").click()
    button(page, "Copy").click()
    expect(page.get_by_role("dialog")).to_contain_text("Copied.")

    with running(pasted(page), tmp_path):
        expect(page.get_by_role("dialog")).to_contain_text("Connected")
        expect(spectator.get_by_text("1 of 1 connected")).to_be_visible()
        caught_up(spectator, step_until(host, lambda table: table["round"] == "river"))
        expect(spectator.locator(".hole .card.down")).to_have_count(6)
        expect(spectator.locator(".scoreboard")).to_contain_text("hidden")
        assert_accessible(spectator)
        table = step(host, game=True)
        caught_up(spectator, table)
        expect(seats_of(spectator).first.locator(".card.down")).to_have_count(2)
        assert cards_in(seats_of(spectator).last) == card_names(table["seats"][2]["cards"])
    expect(spectator.get_by_text("0 of 1 connected")).to_be_visible()

    page.keyboard.press("Escape")
    button(page, "Menu").click()
    button(page, "Host settings").click()
    page.get_by_role("switch", name="Show every hole card").check()
    button(page, "Save the tournament").click()
    host.wait(lambda state: not state["table"]["hidden"])
    caught_up(spectator, step(host))
    expect(spectator.locator(".hole .card:not(.down)")).to_have_count(6)
    expect(seats_of(spectator).last).to_contain_text("Offline")


def test_a_replaced_invitation_is_no_longer_offered_and_a_renamed_seat_keeps_its_own(server, visit):
    room, host = hosted(server, agents=2, remote=["Ann"])
    page = visit(address(server, room), token=room["token"])
    button(page, "Invitations").click()
    button(page, "Make the invitation").click()
    command = page.get_by_label("Command for Ann").input_value()
    host.ok("options", options={"remote": ["Bo"]})
    expect(page.get_by_label("Command for Bo")).to_have_value(command)
    host.ok("invite", seat=0)
    expect(page.get_by_role("dialog")).to_contain_text("Only the tab that made this invitation")
    expect(page.get_by_label("Command for Bo")).to_have_count(0)


def test_faults_and_retirement_are_shown_at_the_table_and_explained_in_the_report(server, visit):
    room, host = hosted(server, agents=2, games=12, lineup=["divides", "AlwaysStay"], variant="no-limit", key=KEY)
    page = visit(address(server, room), PHONE)
    caught_up(page, step_until(host, lambda table: table["seats"][0]["fault"]))
    expect(seats_of(page).first).to_contain_text("Fault")
    play_games(host, 10)
    caught_up(page, step(host))
    expect(seats_of(page).first).to_contain_text("Retired")
    expect(page.get_by_role("row", name="divides")).to_contain_text("Retired")
    host.ok("finish")
    expect(page.locator(".faults li").first).to_contain_text("in this agent's own log")
    expect(page.locator(".podium li", has_text="divides")).to_contain_text("Retired")
    expect(page.locator(".downloads button")).to_have_count(5)
    teacher = visit(address(server, room), token=room["token"])
    expect(teacher.locator(".faults li").first).to_contain_text("ZeroDivisionError")
    with teacher.expect_download() as saving:
        teacher.get_by_role("button", name="agent-logs.zip").click()
    with zipfile.ZipFile(saving.value.path()) as logs:
        assert b"return 1 / 0" in logs.read("1-divides.log")
    assert_fits(page)
    assert_accessible(page)


def test_a_tournament_that_cannot_go_on_says_why_and_resumes_once_it_can(server, folder, visit):
    room, _ = hosted(server, agents=2, lineup=["Zoë Müller"])
    page = visit(address(server, room), PHONE, token=room["token"])
    moved = (folder / "Zoë Müller.py").rename(folder.parent / "elsewhere.py")
    try:
        button(page, "Start").click()
        expect(page.get_by_role("alert")).to_contain_text("Zoë Müller")
        assert_accessible(page)
    finally:
        moved.rename(folder / "Zoë Müller.py")
    button(page, "Resume").click()
    expect(page.locator(".hole .card")).to_have_count(4)
    expect(page.get_by_role("alert")).to_have_count(0)
