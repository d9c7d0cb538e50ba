import csv
import io
import json

import pytest

from holecard.poker import PokerMaster
from holecard.poker.variants import read_variant
from support.machine import holecard
from support.tournament import hosted, step
from support.tournament_room import downloaded_games, reach, route, tables, undisturbed

SEED = 2**127 + 12345
CALLERS = ["AlwaysStay", "AlwaysStay"]


def test_a_tournament_plays_itself_to_the_same_report_as_in_python(server):
    room, host = hosted(server, agents=4, chips=20, games=6, seed=str(SEED))
    assert (host.table["phase"], host.table["number"], len(host.table["seats"])) == ("waiting", 0, 4)
    assert route(server, room, "report").json()["games"] == 0
    assert "No game has been played" in route(server, room, "report.html").text
    host.ok("speed", factor=100)
    host.ok("start")
    host.wait(lambda state: state["table"]["played"] >= 2)
    late = server.join(room)
    assert late.table["number"] >= 2
    done = reach(late, phase="done")
    games, report = undisturbed(4, 20, 6, seed=SEED)
    assert route(server, room, "report").json() == report
    assert downloaded_games(server, room) == games
    assert (done["seed"], done["seed_text"]) == (SEED, str(SEED))
    assert [row["chips"] for row in done["standings"]] == [row["chips"] for row in report["standings"]]
    reach(host, phase="done")
    assert {table["number"] for table in tables(host) if table["event"] == "payout"} == set(range(1, 7))
    assert not any(str(SEED) in json.dumps(table) for table in tables(host) if table["phase"] != "done")


def test_steps_show_each_frame_and_no_route_runs_ahead_of_them(server):
    room, host = hosted(server, agents=2, games=3, lineup=CALLERS, seed=SEED)
    live = []
    while not live or live[-1]["event"] != "payout":
        for path in ("report", "report.html", "standings.csv"):
            assert str(SEED) not in route(server, room, path).text
        assert route(server, room, "report").json()["games"] == host.table["played"] == 0
        assert route(server, room, "games").json() == {"games": [], "next": None}
        assert route(server, room, "games/1").status_code == 404
        assert route(server, room, "hands.jsonl").text == ""
        assert [row["chips"] for row in host.table["standings"]] == [100, 100]
        live.append(step(host))
    assert {table["phase"] for table in live} == {"paused"}
    frames = route(server, room, "games/1").json()["frames"]
    assert len(frames) == 14
    assert [{name: table[name] for name in frames[0]} for table in live] == frames
    assert (step(host)["number"], len(downloaded_games(server, room))) == (2, 1)
    assert (step(host, game=True)["event"], host.table["played"]) == ("payout", 2)


def test_steps_sent_before_the_first_game_is_ready_all_count(server):
    _, host = hosted(server, agents=2, lineup=CALLERS)
    for _ in range(4):
        host.ok("step")
    reach(host, number=1, frame=3, phase="paused")


def test_only_the_host_commands_and_only_what_makes_sense(server):
    room, host = hosted(server, agents=2, games=2)
    guest = server.join(room, "Bo")
    seq = guest.state["seq"]
    for command in ("start", "pause", "resume", "step", "speed", "finish", "invite"):
        assert guest.refused(command, factor=2, seat=0) == "not_host"
    assert [host.refused(command) for command in ("pause", "resume")] == ["wrong_phase"] * 2
    assert [host.refused("speed", factor=factor) for factor in (0, -1, 1e9)] == ["bad_speed"] * 3
    assert host.refused("speed", factor="fast") == "bad_command"
    assert host.refused("invite", seat=0) == "bad_seat"
    assert guest.refused("move", turn="1", move="stay") == "not_seated"
    assert host.ok("finish")["seq"] == seq + 1
    reach(host, phase="done")
    assert {host.refused(command) for command in ("start", "pause", "resume", "step", "finish")} == {"wrong_phase"}


def test_options_change_until_the_start(server):
    _, host = hosted(server, variant="no-limit", small_blind=5, big_blind=10)
    host.ok("options", options={"variant": "one-chip", "lineup": ["rock", "always stay", "Rock"] + ["Random"] * 4})
    assert [seat["agent"] for seat in host.table["seats"]][:4] == ["Rock", "AlwaysStay", "Rock 2", "Random"]
    assert host.table["options"]["agents"] == 7
    host.ok("options", options=host.table["options"])
    step(host)
    assert (
        host.refused("options", options={"games": 5}) == host.refused("options", options={"seed": 5}) == "wrong_phase"
    )
    host.ok("options", options={**host.table["options"], "title": "Final"})


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"agents": 1}, "from 2 to 10"),
        ({"agents": 11}, "from 2 to 10"),
        ({"agents": True}, "'agents'"),
        ({"chips": 3}, "'chips' must be from 4"),
        ({"chips": 10**30}, "chips"),
        ({"games": 0}, "'games' must be from 1"),
        ({"games": 100_001}, "100,000"),
        ({"games": 2.5}, "'games'"),
        ({"variant": "stud"}, "no-limit"),
        ({"lineup": "Rock"}, "a list"),
        ({"lineup": ["Nobody"]}, "Nobody"),
        ({"lineup": ["Rock"] * 3, "agents": 2}, "only 2"),
        ({"lineup": ["Rock"] * 11}, "10 seats"),
        ({"seed": 1e38}, "seed"),
        ({"seed": "seven"}, "seed"),
        ({"seed": True}, "seed"),
        ({"seed": 7, "remote": ["Ann"]}, "remote seats"),
        ({"remote": [" "]}, "name"),
        ({"decision_seconds": 0}, "decision_seconds"),
        ({"big_blind": 10}, "no-limit"),
        ({"variant": "no-limit", "small_blind": 5}, "'big_blind' cannot be less"),
        ({"variant": "no-limit", "double_every": -1}, "level"),
        ({"variant": "no-limit", "small_blind": 500, "big_blind": 1000}, "'chips' is only 100"),
        ({"variant": "leduc", "lineup": ["Rock"] * 3}, "at most 2 players"),
        ({"colour": "red"}, "seed"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(server, options, cause):
    reply = server.post("/api/rooms", json={"game": "poker", "options": options})
    assert reply.status_code == 400
    assert cause in reply.json()["error"]["message"]


def test_finish_keeps_states_few_and_small_and_every_game_can_be_had(server):
    lineup = ["AlwaysStay", "Random"] * 5
    room, host = hosted(server, chips=10**6, games=2_500, lineup=lineup, seed=3)
    step(host)
    host.ok("finish")
    reach(host, phase="done")
    sent = [state for state in host.heard("state") if state["table"]["played"]]
    assert len(sent) <= 2 + 5 * (sent[-1]["time"] - sent[0]["time"])
    assert max(len(json.dumps(state, separators=(",", ":"))) for state in sent) < 10_000
    games, report = undisturbed(10, 10**6, 2_500, lineup, seed=3)
    assert route(server, room, "report").json() == report
    assert downloaded_games(server, room) == games
    paged, after = [], 0
    while after is not None:
        page = route(server, room, f"games?after={after}&limit=170").json()
        paged, after = paged + page["games"], page["next"]
    assert paged == games
    assert route(server, room, "games?after=9999").json() == {"games": [], "next": None}
    for number in (1, 2, 101, 102, 2_500):
        assert route(server, room, f"games/{number}").json()["game"] == games[number - 1]
    assert {route(server, room, f"games/{number}").status_code for number in (0, 2_501, 10**30, "x")} == {404}
    rows = list(csv.reader(io.StringIO(route(server, room, "standings.csv").text)))
    assert [row[1] for row in rows[1:]] == [row["agent"] for row in report["standings"]]


def test_no_limit_hands_download_as_phh_that_replays(server, tmp_path):
    stakes = {"small_blind": 2, "big_blind": 5, "ante": 1, "double_every": 10}
    room, host = hosted(server, variant="no-limit", games=60, seed=5, **stakes)
    assert step(host)["blinds"] == {"small": 2, "big": 5, "ante": 1}
    host.ok("finish")
    reach(host, phase="done")
    games, report = undisturbed(6, 100, 60, seed=5, game="no-limit", blinds=(2, 5), ante=1, double_every=10)
    assert route(server, room, "report").json() == report
    (tmp_path / "hands.phhs").write_bytes(route(server, room, "hands.phhs").content)
    replayed = json.loads(holecard("replay", tmp_path / "hands.phhs", "--json").stdout)
    assert len(replayed) == len(games)
    last = route(server, room, f"games/{len(games)}").json()["frames"][-1]
    assert last["seats"] == host.table["seats"]
    assert "out" in {seat["status"] for seat in last["seats"]}


def test_a_password_guards_every_route(server):
    room = server.create("poker", password="sesame", variant="no-limit")
    for path in ("report", "report.html", "standings.csv", "games", "games/1", "hands.jsonl", "hands.phhs", "overview"):
        assert route(server, room, path).status_code == 401
        assert route(server, room, path, auth=("", "sesame")).status_code == (404 if path == "games/1" else 200)


def test_closing_ends_a_tournament_at_its_last_whole_game(server):
    room, host = hosted(server, agents=2, lineup=CALLERS, seed=7)
    step(host, game=True)
    step(host)
    assert host.send("close")["ok"]
    report = route(server, room, "report").json()
    assert (report["games"], report["seed"], len(downloaded_games(server, room))) == (1, 7, 1)
    assert (report["ended_early"], report["planned_games"]) == (True, 100)
    assert "Ended early, after 1 of 100 games" in route(server, room, "report.html").text


@pytest.mark.parametrize("variant", ["omaha", "kuhn", {"name": "twist", "hole_cards": 3, "board": [2, 2], "ante": 1}])
def test_a_variant_gives_the_games_that_it_gives_in_python(server, variant):
    room, host = hosted(server, variant=variant, agents=2, lineup=["Random"] * 2, games=20, chips=500, seed=5)
    table, rules = step(host), read_variant(variant)
    assert (table["variant"]["title"], len(table["seats"][0]["cards"])) == (rules.title, rules.hole_cards)
    host.ok("finish")
    host.wait(lambda state: state["table"]["phase"] == "done")
    path = f"/api/rooms/{room['code']}"
    games = [record.to_dict() for record in PokerMaster(2, 500, 20, ["Random"] * 2, seed=5, game=variant).play()]
    assert server.get(f"{path}/games").json()["games"] == games
    replay = server.get(f"{path}/games/1").json()
    assert (replay["variant"], replay["frames"][-1]["board"]) == (table["variant"], games[0]["board"])
    assert server.get(f"{path}/hands.phhs").ok == (variant == "omaha")
