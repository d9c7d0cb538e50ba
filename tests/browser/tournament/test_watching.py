"""A tournament as its host and its spectators see it."""

import json
import re

import pytest
from playwright.sync_api import expect

from support.browser import DESKTOP, PHONE, PROJECTOR, allow, assert_accessible, assert_fits, lan
from support.server import Server
from support.tournament import hosted, play_games, step, step_until
from support.tournament_page import address, button, card_names, cards_in, caught_up, seats_of

CALLERS = {"agents": 3, "lineup": ["AlwaysStay", "AlwaysFold", "AlwaysStay"], "seed": 5}


def announced(page):
    return page.locator("#announcer p").all_text_contents()


def test_a_tournament_made_in_the_lobby_is_watched_to_its_report(server, visit):
    host = visit(lan(server.url))
    host.get_by_role("button", name="Watch a tournament").click()
    for label, value in [("Agents", "4"), ("Chips each", "30"), ("Games", "6"), ("Seed", "1" + "0" * 30 + "7")]:
        host.get_by_label(label, exact=True).fill(value)
    button(host, "Create the tournament").click()
    expect(seats_of(host)).to_have_count(4)
    assert_accessible(host)

    spectator = visit(host.url, PHONE, reduced_motion="no-preference")
    expect(spectator.get_by_text("Waiting for the host to start")).to_be_visible()
    expect(spectator.get_by_role("group", name="Host controls")).to_have_count(0)
    button(host, "Start").click()
    expect(spectator.locator(".commentary")).to_contain_text(re.compile("Live.*(stays|folds)"))
    host.get_by_label("Speed").select_option("100")

    expect(spectator.get_by_role("list", name="The first places")).to_be_visible()
    report = server.get(f"/api/rooms/{host.url[-6:]}/report").json()
    assert (report["games"], sum(row["chips"] for row in report["standings"])) == (6, 120)
    for page in host, spectator:
        expect(page.get_by_role("heading", name="Final report")).to_contain_text(report["standings"][0]["agent"])
        expect(page.get_by_role("rowheader")).to_have_text([row["agent"] for row in report["standings"]])
        expect(page.locator(".results-files code")).to_have_text(str(10**31 + 7))
        assert announced(page)[-1].startswith("The tournament is over.")
        assert_fits(page)


def test_the_form_shows_why_the_server_refuses_it_and_keeps_what_was_typed(server, visit):
    page = visit(server.url, PHONE)
    allow(page, "400")
    page.get_by_role("button", name="Watch a tournament").click()
    page.get_by_label("No-limit").check()
    page.get_by_label("Games", exact=True).fill("100001")
    button(page, "Create the tournament").click()
    expect(page.get_by_role("alert")).to_contain_text("“Games” must be from 1 to 100,000")
    expect(page.get_by_label("Games", exact=True)).to_be_focused()
    expect(page.get_by_label("Games", exact=True)).to_have_value("100001")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    assert_fits(page)
    assert_accessible(page)


def test_each_frame_shows_its_cards_chances_hands_and_pot_and_the_winning_five_are_lit(server, visit):
    room, host = hosted(server, **CALLERS)
    page = visit(address(server, room))
    while host.table["event"] != "showdown":
        table = step(host)
        caught_up(page, table)
        assert cards_in(page.get_by_role("group", name="Board")) == card_names(table["board"])
        assert page.locator(".oval-pot b").text_content() == str(table["pot"])
        for seat, drawn in zip(table["seats"], seats_of(page).all(), strict=True):
            assert cards_in(drawn) == card_names(seat["cards"])
            assert drawn.locator(".plate-chips").text_content() == f"{seat['chips']} chips"
            hand = drawn.locator(".plate-hand").text_content()
            assert hand == (seat["hand"] or "Folded").split(",")[0]
            if seat["chance"] is not None and table["event"] != "showdown":
                percent = int(re.search(r"\d+", drawn.locator(".seat-chance").text_content())[0])
                assert percent == pytest.approx(100 * seat["chance"], abs=1)

    (best,) = [seat["best"] for seat in host.table["seats"] if seat["best"]]
    assert sorted(cards_in(page, ".lit")) == sorted(card_names(best))
    expect(page.locator(".seat-tag", has_text="Wins")).to_have_count(1)
    assert_accessible(page)

    table = step(host)
    expect(page.get_by_role("rowheader")).to_have_text([row["agent"] for row in table["standings"]])
    expect(page.get_by_role("img", name="Chart of each agent’s chips over 1 game").locator("polyline")).to_have_count(3)


def test_the_last_games_result_is_shown_before_the_report(server, visit):
    room, host = hosted(server, games=1, **CALLERS)
    page = visit(address(server, room), token=room["token"])
    caught_up(page, step_until(host, lambda table: table["event"] == "showdown"))
    page.evaluate(
        """() => {
            window.said = new Set();
            new MutationObserver(() => said.add(document.querySelector(".commentary p")?.textContent))
                .observe(document.body, {subtree: true, childList: true, characterData: true});
        }"""
    )
    last = step(host)
    expect(page.get_by_role("heading", name="Final report")).to_be_visible()
    assert (last["phase"], page.evaluate("(line) => said.has(line)", last["commentary"])) == ("done", True)


def test_a_spectator_who_hides_the_hole_cards_learns_nothing_of_them_until_the_showdown(server, visit):
    room, host = hosted(server, **CALLERS)
    page, neighbour = visit(address(server, room), PHONE), visit(address(server, room), PHONE)
    button(page, "Hide hole cards").click()
    page.reload()
    expect(button(page, "Hide hole cards")).to_have_attribute("aria-pressed", "true")
    while (table := step(host))["event"] != "showdown":
        caught_up(neighbour, table)
        caught_up(page, table)
        assert page.locator(".hole .card.down").count() == 6
        assert not re.search(
            "%|high|pair|favourite|best hand",
            " ".join(page.locator("main, #announcer").all_text_contents()),
            re.IGNORECASE,
        )
        assert neighbour.locator(".hole .card.down").count() == 0
    expect(seats_of(page).nth(0).locator(".card.down")).to_have_count(0)
    expect(seats_of(page).nth(1).locator(".card.down")).to_have_count(2)
    assert_accessible(page)


def test_the_host_runs_a_tournament_by_keyboard_and_the_focus_is_never_lost(server, visit):
    room, watcher = hosted(server, games=40, **CALLERS)
    page = visit(address(server, room), token=room["token"])
    expect(button(page, "Start")).to_be_visible()

    def press(key, condition):
        page.keyboard.press(key)
        return watcher.wait(lambda state: condition(state["table"]))["table"]

    caught_up(page, press("ArrowRight", lambda table: table["event"] == "deal"))
    caught_up(page, press("ArrowRight", lambda table: table["frame"] == 1))
    caught_up(page, press("n", lambda table: table["played"] == 1))
    press("+", lambda table: table["speed"] == 2)
    press("Space", lambda table: table["phase"] == "running")

    button(page, "Pause").focus()
    expect(page.get_by_role("heading", name="Game 2 of 40")).to_be_visible()
    press("Enter", lambda table: table["phase"] == "paused")
    expect(button(page, "Resume")).to_be_focused()

    for _ in range(4):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    question = page.get_by_role("dialog", name="Skip to the end?")
    expect(question).to_be_visible()
    page.go_back()
    expect(question).to_be_hidden()
    expect(button(page, "Finish")).to_be_focused()
    page.keyboard.press("Enter")
    expect(question).to_be_visible()
    assert_accessible(page)
    page.keyboard.press("Shift+Tab")
    assert press("Enter", lambda table: table["phase"] == "done")["played"] == 40
    expect(page.get_by_role("heading", name="Final report")).to_be_focused()


def test_after_a_click_on_speed_or_step_the_keys_still_do_what_they_show(server, visit):
    room, watcher = hosted(server, **CALLERS)
    page = visit(address(server, room), token=room["token"])

    def reach(**fields):
        watcher.wait(lambda state: all(state["table"][name] == value for name, value in fields.items()))

    button(page, "Step").click()
    reach(number=1, frame=0)
    page.get_by_label("Speed").click()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Speed")).to_be_focused()
    reach(speed=0.5)
    page.keyboard.press("ArrowRight")
    reach(frame=1, speed=0.5)
    button(page, "Step").click()
    reach(frame=2)
    page.keyboard.press("Space")
    reach(phase="running")
    button(page, "Pause").dblclick()
    reach(phase="paused")
    page.keyboard.press("+")
    reach(speed=1)
    assert watcher.table["phase"] == "paused"


def test_only_a_certain_chance_is_shown_as_0_or_100(server, visit):
    room, host = hosted(server, games=1, **CALLERS)
    host.ok("step", game=True)
    host.wait(lambda state: state["table"]["played"])
    replay = server.get(f"/api/rooms/{room['code']}/games/1").json()
    for frame, chances in zip(replay["frames"], [(0.997, 0.003, 0), (1, 0, 0)], strict=False):
        for seat, chance in zip(frame["seats"], chances, strict=True):
            seat["chance"] = chance
    page = visit(address(server, room))
    page.route("**/games/1", lambda request: request.fulfill(json=replay))
    page.get_by_role("link", name="Game 1").click()
    expect(page.locator(".seat-chance")).to_contain_text([">99%", "<1%", "0%"])
    page.keyboard.press("ArrowRight")
    expect(page.locator(".seat-chance").first).to_contain_text("100%")


def test_the_live_region_follows_steps_but_does_not_chatter_during_play(server, visit):
    room, host = hosted(server, games=1000, **CALLERS)
    page = visit(address(server, room), PHONE)
    expect(seats_of(page)).to_have_count(3)
    for _ in range(2):
        expect(page.locator("#announcer p").last).to_have_text(step(host)["commentary"])

    page.evaluate("announcer.replaceChildren()")
    page.evaluate("() => { const stopped = performance.now(); performance.now = () => stopped }")
    host.ok("speed", factor=50)
    host.ok("resume")
    expect(page.locator("#announcer")).to_contain_text(re.compile(r"Game \d+: .* leads? with"))
    host.wait(lambda state: state["table"]["played"] >= 8)
    host.ok("pause")
    expect(page.locator("#announcer")).to_contain_text("Paused.")
    lines = announced(page)
    assert lines[0] == "Resumed."
    assert len(lines[1 : lines.index("Paused.")]) == 1

    button(page, "Menu").click()
    page.get_by_role("switch", name="Announce every move").check()
    assert_accessible(page)
    page.evaluate("announcer.replaceChildren()")
    host.ok("speed", factor=2)
    host.ok("resume")
    expect(page.locator("#announcer")).to_contain_text(re.compile("stays.*stays"))
    host.ok("pause")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cards_and_chips_travel_unless_motion_is_reduced(server, visit, motion):
    room, host = hosted(server, **CALLERS)
    page = visit(address(server, room), PHONE, reduced_motion=motion)
    expect(seats_of(page)).to_have_count(3)
    page.evaluate("window.moved = new Set(); addEventListener('animationstart', (e) => moved.add(e.target.className))")
    for travels, moment in (
        ("card", lambda table: table["event"] == "deal"),
        ("placed oval-bet", lambda table: table["pot"] == 2),
        ("placed moving-chips", lambda table: table["event"] == "board"),
        ("placed moving-chips payout", lambda table: table["event"] == "payout"),
    ):
        caught_up(page, step_until(host, moment))
        if motion != "reduce":
            page.wait_for_function("(name) => moved.has(name)", arg=travels)
    if motion == "reduce":
        assert page.evaluate("moved.size + document.getAnimations().length") == 0
        expect(page.locator(".moving-chips.payout")).to_have_css("opacity", "0")


def test_no_limit_shows_blinds_bets_all_ins_and_side_pots(server, visit):
    options = {"lineup": ["Random"] * 6, "chips": 40, "small_blind": 2, "big_blind": 5, "ante": 1, "seed": 2}
    room, host = hosted(server, variant="no-limit", **options)
    page = visit(address(server, room), PHONE)
    table = step_until(host, lambda table: any(seat["move"] == "raise" for seat in table["seats"]))
    caught_up(page, table)
    expect(page.locator(".scoreboard")).to_contain_text("Blinds 2/5, ante 1")
    expect(page.locator(".oval-bet b")).to_have_text([str(seat["bet"]) for seat in table["seats"] if seat["bet"]])

    table = step_until(host, lambda table: table["pots"])
    caught_up(page, table)
    pots = page.get_by_role("list", name="Pots").get_by_role("listitem")
    for pot, drawn in zip(table["pots"], pots.all(), strict=True):
        assert re.findall(r"(Random(?: \d)?) \(", drawn.text_content()) == [
            table["seats"][s]["agent"] for s in pot["seats"]
        ]
    expect(page.locator(".side-pots b")).to_have_text([str(pot["chips"]) for pot in table["pots"]])
    for seat, drawn in zip(table["seats"], seats_of(page).all(), strict=True):
        assert ("All in" in drawn.text_content()) == (seat["status"] == "all_in")
    assert_accessible(page)


def test_the_projector_shows_everything_at_once_in_large_type_with_the_join_code(tmp_path, visit):
    with Server(tmp_path, "--public-url", "http://192.168.1.23:8000") as server:
        room, host = hosted(server, agents=10, seed=3)
        page = visit(address(server, room), PROJECTOR)
        button(page, "Full screen").click()
        qr = page.get_by_role("img", name=f"QR code of http://192.168.1.23:8000/r/{room['code']}")
        expect(page.locator(".join-code")).to_be_in_viewport(ratio=0.99)
        page.wait_for_function("(image) => image.width >= 350 && image.height >= 350", arg=qr.element_handle())
        play_games(host, 2)
        caught_up(page, step(host))
        expect(qr).to_have_js_property("complete", True)
        assert qr.evaluate("(image) => image.naturalWidth > 0 && image.width >= 200")
        page.wait_for_function("() => document.fullscreenElement")
        expect(page.get_by_role("banner")).to_be_hidden()
        for part in [qr, page.locator(".commentary"), page.locator(".chip-chart"), page.get_by_role("row").last]:
            expect(part).to_be_in_viewport(ratio=0.99)
        texts = page.locator(".agent-name, .seat-chance, .plate-hand, .plate-chips, .commentary p, .standings b")
        assert min(texts.evaluate_all("(all) => all.map((text) => parseFloat(getComputedStyle(text).fontSize))")) >= 23
        assert_accessible(page)

        host.ok("finish")
        expect(page.get_by_role("row").last).to_be_in_viewport(ratio=0.99)
        assert_accessible(page)
        page.keyboard.press("Escape")
        expect(page.get_by_role("banner")).to_be_visible()
        page.close()


def test_the_first_load_is_under_100_kb_on_the_wire(server, visit):
    room, host = hosted(server, agents=10, seed=3)
    play_games(host, 3)
    # On plain http a browser does not offer Brotli, so this is the larger of the two loads.
    page = visit(lan(address(server, room)), DESKTOP)
    caught_up(page, host.table)
    page.wait_for_load_state("networkidle")
    sizes = page.evaluate(
        "performance.getEntries().filter((e) => 'transferSize' in e).map((e) => [e.name, e.transferSize])"
    )
    assert {name.rsplit(".", 1)[-1] for name, size in sizes if size > 1000} >= {"js", "css"}
    total = sum(size for _, size in sizes) + len(json.dumps(host.state))
    print(f"first load: {total:,} bytes")
    assert total < 100_000, sizes


@pytest.mark.parametrize(("size", "text"), [((320, 568), "100%"), (PHONE, "150%"), ((667, 320), "100%")])
def test_no_words_are_cut_on_a_small_screen_or_in_large_text(server, visit, size, text):
    room, host = hosted(server, variant="no-limit", ante=1, **CALLERS)
    page = visit(address(server, room), size, token=room["token"])
    page.evaluate("(size) => document.documentElement.style.fontSize = size", text)
    caught_up(page, step_until(host, lambda table: table["event"] == "board"))
    cut = page.locator(".scoreboard > *, .commentary, .commentary p span, .transport .button").evaluate_all(
        """(all) => all
            .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 2)
            .map((box) => box.textContent)"""
    )
    assert cut == []
    assert_fits(page)
