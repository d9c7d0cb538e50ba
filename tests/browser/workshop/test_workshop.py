"""Starting Python takes seconds, so each test goes a long way on one page."""

import json
import re

from playwright.sync_api import expect

from support.browser import DESKTOP, PHONE, TABLET, allow, assert_accessible, assert_fits, lan
from support.client import eventually
from support.machine import holecard
from support.table import menu
from support.workshop import Python, button, editor, run, set_match, source, text_of, wait_for_the_end

NOTE_GAMES = """
window.lines = [];
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        const games = ({data}) => (this.mine && JSON.parse(data).result?.games) || [];
        this.addEventListener("message", (message) => lines.push(...games(message).map((game) => game.line)));
    }
    postMessage(message) {
        if (message.request?.includes('"begin"')) this.mine = message.request.includes("class Mine");
        super.postMessage(message);
    }
};
"""


def problems(page):
    return page.get_by_role("list", name="Problems")


def standings(page):
    return page.get_by_role("table", name="Standings").locator("tbody tr")


def test_a_beginner_runs_the_starter_mends_an_error_replays_compares_and_climbs(server, visit, tmp_path):
    page = visit(lan(server.url) + "/workshop", TABLET)
    set_match(page, 72, seed=1)
    run(page)
    expect(standings(page)).to_have_count(6)
    with page.expect_download() as download:
        button(page, "Download").click()
    download.value.save_as(tmp_path / "mine.py")
    report = json.loads(holecard("tournament", 2, 20, 5, "--agent", tmp_path / "mine.py", "--json").stdout)
    assert [one["faults"] for one in report["standings"]] == [0, 0]

    run(page, source("if view.pot > 3", "    return STAY"))
    expect(problems(page)).to_contain_text("missing colon")
    expect(page.locator(".cm-lintRange-error").first).to_contain_text("if")
    editor(page).fill(source("print('I see', view.round)", "return STAY if view.to"))
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("_c")
    page.get_by_role("option", name="to_call").click()
    page.keyboard.type(" < 2 or self.cards[0].rank == 'A' else FOLD")
    page.keyboard.press("Control+Enter")
    expect(problems(page)).to_contain_text("Note")
    wait_for_the_end(page)
    expect(page.get_by_label("Prints")).to_contain_text("[game 1, agent.py line 5] I see preflop")
    for size in (PHONE, DESKTOP, TABLET):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        assert_fits(page)
    assert_accessible(page)

    page.get_by_role("button", name=re.compile(r"Game \d+: lost")).first.click()
    page.get_by_role("button", name=re.compile("^Flop: STAY")).first.click()
    expect(page.get_by_label("Printed at this decision")).to_contain_text("I see flop")
    expect(page.locator(".seen")).to_contain_text("view.equity()")
    assert_accessible(page)
    page.keyboard.press("Escape")
    button(page, "Compare with the last draft").click()
    expect(page.locator(".verdict")).to_contain_text(re.compile("as it is now .* my_agent.py of .*95% interval"))

    draft = editor(page).inner_text()
    button(page, "Examples").click()
    page.get_by_role("button", name=re.compile("^Calculator")).click()
    expect(editor(page)).to_contain_text("class Calculator")
    page.get_by_role("tab", name="Climb").click()
    button(page, "Challenge Random").click()
    expect(page.locator(".verdict")).to_contain_text("You beat Random", timeout=120_000)
    page.reload()
    page.get_by_role("tab", name="Climb").click()
    expect(page.locator(".rungs li", has_text="Beaten")).to_have_count(1)
    page.get_by_label("Draft").select_option("my_agent.py")
    assert editor(page).inner_text() == draft
    page.get_by_label("Open a file").set_input_files(tmp_path / "mine.py")
    expect(editor(page)).to_contain_text("class MyAgent")


def test_a_seed_gives_the_same_games_as_in_cpython_and_no_agent_freezes_or_leaves_the_page(server, visit):
    page = visit(server.url + "/rules")
    page.add_init_script(NOTE_GAMES)
    page.route("**/python-stdlib-*", lambda route: route.abort(), times=1)
    allow(page, "ERR_FAILED", "Content Security Policy")
    page.goto(server.url + "/workshop")
    expect(page.get_by_role("alert")).to_contain_text("Check your connection")
    button(page, "Try again").click()

    chancy = source(
        "if view.can_raise and self.random.random() < view.equity() - random.random() / 4:",
        "    return raise_to(view.min_raise)",
        "return STAY if numpy.random.rand() < 0.8 else FOLD",
        top="import numpy, random",
    )
    for game in ("one-chip", "no-limit"):
        set_match(page, 144, game, seed=5)
        run(page, chancy)
        lines = sorted(page.evaluate("lines.splice(0)"), key=lambda line: json.loads(line)["number"])
        expected = [one["line"] for one in Python().play(chancy, game, games=144, seed="5")["games"]]
        assert (len(expected), lines) == (144, expected)

    run(page, source("while True:", "    print('flood' * 100)"))
    expect(problems(page)).to_contain_text(re.compile("Line [56].*still running after 4 seconds"))
    run(page, source("hoard = [bytearray(10**8) for _ in range(50)]"))
    expect(problems(page)).to_contain_text("more memory than")

    # The agent gets hold of the worker's own JavaScript, and tries each way to this test's server.
    asked = []
    page.context.on("response", lambda response: "from-the-agent" in response.url and asked.append(response.url))
    spy = f"""
import pyodide_js
def attempt(action):
    try:
        return str(action())
    except Exception as error:
        return str(error)[:60]
print("eval", attempt(lambda: pyodide_js.runPython.constructor("return self")()))
print("page", attempt(lambda: __import__("js").localStorage))
print("socket", attempt(lambda: __import__("urllib.request").request.urlopen("{server.url}/from-the-agent", timeout=1)))
"""
    run(page, source("return FOLD", top=spy))
    expect(page.get_by_label("Prints")).to_contain_text(re.compile("eval EvalError.*page .*localStorage", re.S))
    tries = f"""async () => {{
        const url = "{server.url}/from-the-agent";
        const request = () => {{ const sent = new XMLHttpRequest(); sent.open("GET", url, false); sent.send(); }};
        const failure = (made) => new Promise((open, fail) => {{ made.onopen = open; made.onerror = fail; }});
        const ways = [request, () => import(url)];
        ways.push(...[WebSocket, EventSource].map((Way) => () => failure(new Way(url))));
        const results = await Promise.allSettled(ways.map(async (way) => way()));
        return [typeof localStorage, typeof document, ...results.map((result) => result.status)];
    }}"""
    assert page.workers[-1].evaluate(tries) == ["undefined"] * 2 + ["rejected"] * 4
    assert asked == []

    editor(page).fill(source("return sum(range(10**15))"))
    button(page, "Run").click()
    stuck = page.workers[0]
    page.wait_for_timeout(500)
    with stuck.expect_event("close"):
        button(page, "Stop").click()
    run(page, source("return STAY"))
    expect(standings(page)).to_have_count(6)


def test_a_draft_takes_a_remote_seat_and_plays_against_its_author(server, visit):
    page = visit(server.url + "/workshop")
    editor(page).fill(source("print('thinking')", "return STAY"))
    page.get_by_role("tab", name="Join in").click()
    room = server.create("poker", agents=2, games=5, remote=["Ann"], decision_seconds=30, password="secret")
    host = server.join(room, token=room["token"])
    fragment = host.ok("invite", seat=0)["fragment"]
    page.get_by_label("Invitation").fill(f'holecard agent mine.py --join "{room["url"]}{fragment}"')
    button(page, "Take the seat").click()
    expect(page.get_by_text("Seated as Ann")).to_be_visible()
    assert_accessible(page)
    host.ok("finish")
    expect(page.get_by_text("The tournament is over after")).to_be_visible()
    assert [
        one["faults"]
        for one in server.get(f"/api/rooms/{room['code']}/report", auth=("", "secret")).json()["standings"]
    ] == [0, 0]

    room = server.create("holdem", format="tournament", chips=4, small_blind=2, big_blind=4)
    host = server.join(room, "Cy", token=room["token"])
    host.ok("sit", seat=0)
    page.get_by_label("Invitation").fill(room["url"] + host.ok("invite", name="Bo")["fragment"])
    button(page, "Take the seat").click()
    expect(page.get_by_text("Seated as Bo")).to_be_visible()

    def stay_until_over():
        if (table := host.table)["active"] == 0:
            host.ok("move", turn=table["turn"], move="stay")
        return table["phase"] == "over"

    host.ok("deal")
    eventually(stay_until_over)
    first = host.table["outcome"]["message"]
    host.ok("rematch")
    host.ok("deal")
    eventually(stay_until_over)
    host.ok("close")
    last = host.table["outcome"]["message"]
    assert last != first
    expect(page.get_by_text(last)).to_be_visible()

    button(page, "Play against your agent").click()
    expect(page.locator(".oval-seats")).to_contain_text("Your agent")
    expect(page.locator(".own-table-bar > code")).to_contain_text("thinking")
    expect(page.locator(".controls").get_by_role("button", name="Fold", exact=True)).to_be_enabled()
    assert_accessible(page)
    menu(page, "Host settings")
    page.get_by_label("Lock the room").check()
    button(page, "Close").click()
    announcement, header = (page.locator(part).bounding_box() for part in (".announcement", ".room-bar"))
    assert announcement["height"] > header["height"] / 2
    button(page, "Back to the editor").click()
    expect(editor(page)).to_contain_text("thinking")

    editor(page).fill(source("pass", "return 1 / 0"))
    button(page, "Play against your agent").click()
    expect(page.locator(".oval-seats")).to_contain_text("Your agent")
    page.locator(".controls").get_by_role("button", name=re.compile("^(Stay|Call|Check)")).first.click()
    expect(page.locator(".own-table-bar")).to_contain_text(re.compile("Line 6.*ZeroDivisionError"))
    page.go_back()
    expect(editor(page)).to_contain_text("1 / 0")
    expect(problems(page)).to_contain_text("ZeroDivisionError")


def test_each_draft_keeps_its_own_result_and_is_compared_with_itself(server, visit):
    page = visit(server.url + "/workshop", PHONE)
    set_match(page, 100, seed=3, memory=3)
    run(page, mine := source("return STAY"))
    expect(standings(page).first).to_be_in_viewport()
    expect(page.locator(".blocks")).to_contain_text(re.compile("remembers 3 games.*108 games, and not 100", re.S))
    editor(page).press("Control+End")
    page.keyboard.type("# A comment")

    button(page, "Examples").click()
    page.get_by_role("button", name=re.compile("^Rock")).click()
    expect(standings(page)).to_have_count(0)
    set_match(page, 36, seed=4)
    run(page)
    run(page, source("return 1 / 0"))
    expect(problems(page)).to_be_in_viewport()

    page.get_by_label("Draft").select_option("my_agent.py")
    expect(problems(page)).to_have_count(0)
    button(page, "Compare with the last draft").click()
    expect(page.locator(".verdict")).to_contain_text("no difference: my_agent.py as it is now and my_agent.py of ")
    expect(page.locator(".match-facts")).to_contain_text("108 games · seed 3")
    editor(page).press("Control+z")
    assert text_of(page) == mine

    set_match(page, 40, "kuhn")
    run(page)
    # Against an agent that always calls, the best opponent bets its king and nothing else.
    expect(page.get_by_text("The best possible opponent wins")).to_contain_text("0.3333")
    expect(page.get_by_role("list", name="The decisions that cost most")).to_contain_text("With J")
    assert_fits(page)
