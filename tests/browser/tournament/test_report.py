"""The report, its downloads, and replays."""

import pytest
from playwright.sync_api import expect

from support.browser import PHONE, allow, assert_accessible, assert_fits
from support.tournament import hosted, play_games, step
from support.tournament_page import address, button, card_names, cards_in, caught_up, seats_of


def finished(server, **options):
    room, host = hosted(server, agents=4, games=25, seed=7, **options)
    host.ok("finish")
    host.wait(lambda state: state["table"]["phase"] == "done")
    return room, host


@pytest.fixture(scope="module")
def room(server):
    return finished(server, variant="no-limit", chips=500, password="sesame")[0]


def route(server, room, path):
    return server.get(f"/api/rooms/{room['code']}/{path}", headers={"Authorization": f"Bearer {room['token']}"})


def test_the_report_gives_each_agents_figures_and_every_file_even_behind_a_password(server, room, visit):
    page = visit(address(server, room), token=room["token"])
    report = route(server, room, "report").json()
    for place, row in enumerate(report["standings"]):
        change = f"{row['chips'] - 500:+,}".replace("-", "−").replace("+0", "0")
        out = f"Game {row['out_after']}" if row["out_after"] else "–"
        wins = row["default_wins"], row["showdown_wins"]
        figures = [row["rank"], row["agent"], f"{row['chips']:,}", change, *wins, *row["folds"].values(), out, 0]
        expect(page.locator("tbody tr").nth(place).locator("th, td")).to_have_text(list(map(str, figures)))
    expect(page.locator(".chip-chart polyline")).to_have_count(4)
    expect(page.locator(".game-list li")).to_have_count(10)
    assert_accessible(page)

    for file in "report.html", "report.json", "standings.csv", "hands.jsonl", "hands.phhs":
        with page.expect_download() as saving:
            page.get_by_role("button", name=file).click()
        assert saving.value.suggested_filename == f"{room['code']}-{file}"
        assert saving.value.path().read_bytes() == route(server, room, file.removesuffix(".json")).content


def test_a_finished_tournament_is_browsed_and_replayed_game_by_game(server, room, visit):
    page = visit(address(server, room), PHONE, token=room["token"])
    button(page, "Later games").click()
    button(page, "Later games").click()
    expect(page.locator(".game-list a > b")).to_have_text([f"Game {number}" for number in range(21, 26)])
    assert_accessible(page)
    page.get_by_role("link", name="Game 24").click()
    expect(page.get_by_role("heading", name="Game 24 of 25")).to_be_focused()

    for frame in route(server, room, "games/24").json()["frames"]:
        caught_up(page, frame)
        cards = [*frame["board"], *(card for seat in frame["seats"] for card in seat["cards"])]
        assert cards_in(page.locator(".oval")) == card_names(cards)
        expect(page.locator("#announcer p").last).to_have_text(frame["commentary"])
        page.keyboard.press("ArrowRight")
    assert_fits(page)
    assert_accessible(page)

    page.keyboard.press("n")
    frames = route(server, room, "games/25").json()["frames"]
    caught_up(page, frames[0])
    expect(button(page, "Next game")).to_be_disabled()
    button(page, "Play").click()
    expect(page.locator(".oval")).not_to_have_attribute("data-frame", "25.0")

    page.reload()
    caught_up(page, frames[0])
    page.get_by_label("Game number").fill("3")
    button(page, "Go").click()
    expect(page.get_by_role("link", name="Game 3 ")).to_have_attribute("aria-current", "true")
    page.get_by_role("link", name="Report").click()
    expect(page.get_by_role("heading", name="Final report")).to_be_visible()


def test_a_latecomer_replays_an_earlier_game_and_goes_back_to_the_live_one(server, visit):
    room, host = hosted(server, agents=3, seed=7)
    play_games(host, 2)
    live = step(host)
    page = visit(address(server, room))
    caught_up(page, live)
    button(page, "Finished games").click()
    expect(page.locator(".game-list li")).to_have_count(2)
    assert_accessible(page)
    page.get_by_role("link", name="Game 1").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    caught_up(page, route(server, room, "games/1").json()["frames"][0])
    page.go_back()
    caught_up(page, live)


def test_a_report_that_fails_to_load_can_be_tried_again(server, visit):
    room, _ = finished(server)
    page = visit(server.url, PHONE)
    allow(page, "ERR_FAILED")
    page.route("**/report", lambda request: request.abort(), times=1)
    page.goto(address(server, room))
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    assert_accessible(page)
    button(page, "Try again").click()
    expect(page.get_by_role("rowheader")).to_have_count(4)


def test_a_closed_room_keeps_its_report_and_replays(server, visit):
    room, host = hosted(server, agents=3, seed=7)
    play_games(host, 2)
    page = visit(address(server, room), PHONE)
    caught_up(page, host.table)
    host.send("close")
    expect(page.get_by_role("heading", name="Ended early, after 2 of 100 games")).not_to_contain_text("wins")
    expect(page.locator(".podium .icon")).to_have_count(0)
    expect(page.get_by_role("rowheader")).to_have_count(3)
    expect(page.locator(".game-list li")).to_have_count(2)
    assert_fits(page)
    assert_accessible(page)
    page.get_by_role("link", name="Game 2").click()
    caught_up(page, route(server, room, "games/2").json()["frames"][0])
    expect(page.locator(".oval-board")).to_be_in_viewport()
    assert_fits(page)
    assert_accessible(page)


def test_a_link_to_a_game_waits_until_it_has_been_shown(server, visit):
    room, host = hosted(server, agents=2, games=3, seed=7)
    page = visit(f"{address(server, room)}#game-2", PHONE)
    play_games(host, 1)
    caught_up(page, host.table)
    expect(page.get_by_text("Waiting for game 2.")).to_be_in_viewport()
    play_games(host, 2)
    expect(page.get_by_role("group", name="Replay controls")).to_be_visible()
    caught_up(page, {**host.table, "frame": 0})
    page.evaluate("location.hash = '#game-4'")
    expect(page.get_by_text("This tournament has no game 4.")).to_be_visible()


def test_a_locked_room_shows_its_report_so_far_and_claims_no_winner(server, visit):
    room, host = hosted(server, agents=2, lineup=["AlwaysStay", "AlwaysFold"], seed=7)
    play_games(host, 2)
    host.ok("lock", locked=True)
    page = visit(address(server, room), PHONE)
    expect(page.get_by_role("heading", name="Report so far")).to_contain_text("lead")
    expect(page.locator(".game-list li")).to_have_count(2)
    expect(button(page, "Play against these agents")).to_have_count(0)


def test_everyone_who_ties_is_on_the_podium_and_the_agents_can_be_played_against(server, visit):
    lineup = ["AlwaysStay", "AlwaysStay", "AlwaysFold", "AlwaysFold", "AlwaysFold"]
    room, host = hosted(server, agents=5, games=1, lineup=lineup, seed=7)
    host.ok("finish")
    standings = host.wait(lambda state: state["table"]["phase"] == "done")["table"]["standings"]
    assert [row["rank"] for row in standings] == [1, 2, 2, 2, 5]
    page = visit(address(server, room), PHONE)
    second = page.get_by_role("list", name="The first places").get_by_role("listitem").filter(has_text="2nd tied")
    expect(second.locator("bdi")).to_have_text(["AlwaysFold", "AlwaysFold 2", "AlwaysFold 3"])
    button(page, "Play against these agents").click()
    expect(page).not_to_have_url(address(server, room))
    expect(seats_of(page)).to_have_count(6)
    expect(seats_of(page).filter(has_text="AlwaysFold")).to_have_count(3)
