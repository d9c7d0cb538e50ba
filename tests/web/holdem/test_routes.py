"""A table on a real server, and what can be fetched from it."""

import csv
import io

import pytest
from pokerkit import HandHistory

from support.holdem import seat_of

FORMULA, QUOTES = "=1+1", "\"]\\ ' <b>Zoë</b>"


def bearer(client):
    return {"headers": {"Authorization": f"Bearer {client.token}"}}


@pytest.fixture(scope="module")
def played(server):
    """Three hands, in each of which the button folds."""
    room = server.create("holdem", hints=True)
    people = [server.join(room, FORMULA, token=room["token"]), server.join(room, QUOTES)]
    for person in people:
        person.ok("sit")
    people[0].ok("pause")
    for number in range(3):
        people[0].ok("deal")
        people[number % 2].ok("move", turn=people[0].table["turn"], move="fold")
    people[1].until(lambda: len(people[1].heard("private")) == 3)
    return f"/api/rooms/{room['code']}", *people


def test_games_are_paged_and_hold_only_the_readers_cards(server, played):
    path, _, bo = played
    first = server.get(f"{path}/games?limit=2").json()
    assert ([game["number"] for game in first["games"]], first["next"]) == ([1, 2], 2)
    assert [seat["cards"] for game in first["games"] for seat in game["seats"]] == [[None, None]] * 4
    rest = server.get(f"{path}/games?after=2&limit=1", **bearer(bo)).json()
    own = next(each["cards"] for each in bo.heard("private") if each["number"] == 3)
    assert ([seat["cards"] for seat in rest["games"][0]["seats"]], rest["next"]) == ([[None, None], own], None)
    assert server.get(f"{path}/games/3", **bearer(bo)).json()["frames"][0]["seats"][1]["cards"] == own
    assert server.get(f"{path}/games/4").json()["error"]["code"] == "unknown_game"
    assert server.get(f"{path}/games?limit=0").status_code == 400


def test_names_stay_text_in_the_ledger_and_in_phh(server, played):
    path, ann, _ = played
    rows = list(csv.DictReader(io.StringIO(server.get(f"{path}/ledger.csv").content.decode("utf-8-sig"))))
    assert rows == [
        {"name": QUOTES, "bought": "200", "chips": "201", "net": "1"},
        {"name": f"'{FORMULA}", "bought": "200", "chips": "199", "net": "-1"},
    ]
    hands = list(HandHistory.loads_all(server.get(f"{path}/hands.phhs", **bearer(ann)).content.decode()))
    assert (hands[0].players, [*hands[2]][-1].stacks) == ([QUOTES, FORMULA], [201, 199])
    assert hands[0].actions[0] == "d dh p1 ????" and "?" not in hands[0].actions[1]


def test_a_player_can_ask_what_an_agent_would_have_done(server, played):
    path, ann, _ = played
    reply = server.get(f"{path}/games/1/advice?agent=always stay", **bearer(ann)).json()
    decision = {"frame": 0, "round": "preflop", "played": {"move": "fold"}, "advice": {"move": "stay"}}
    assert reply == {"agent": "AlwaysStay", "decisions": [decision]}
    assert server.get(f"{path}/games/1/advice?agent=Rock").json()["error"]["code"] == "not_seated"
    assert server.get(f"{path}/games/1/advice?agent=Nobody", **bearer(ann)).json()["error"]["code"] == "bad_lineup"


def test_a_password_guards_every_route_and_hints_are_off_by_default(server):
    room = server.create("holdem", password="secret", variant="one-chip")
    path = f"/api/rooms/{room['code']}"
    nights = ("nights", "nights/1", "nights/1/review")
    for route in ("games", "games/1", "games/1/advice", "hands.json", "hands.phhs", "ledger", "ledger.csv", *nights):
        assert server.get(f"{path}/{route}").status_code == 401
    assert server.get(f"{path}/games", auth=("", "secret")).json() == {"games": [], "next": None}
    assert server.get(f"{path}/hands.phhs", auth=("", "secret")).json()["error"]["code"] == "bad_game"
    assert server.get(f"{path}/games/1/advice", auth=("", "secret")).json()["error"]["code"] == "hints_off"


def test_one_request_and_a_seat_give_cards_against_five_agents(server):
    lineup = ["Climber", "Bluffer", "Profiler", "Chaser", "Accountant"]
    room = server.create("holdem", lineup=lineup, auto_start=True, speed=100)
    ann = server.join(room, "Ann", token=room["token"])
    ann.ok("sit")
    ann.until(lambda: ann.heard("private"))
    table = ann.wait(lambda state: state["table"]["active"] == 0)["table"]
    assert [seat["name"] for seat in table["seats"]] == ["Ann", *lineup]
    assert seat_of(table, ann.member)["seat"] == 0
    assert len(table["log"]) == 5 and not any(entry.get("timed_out") for entry in table["log"])


def test_a_night_is_settled_and_reviewed_with_only_the_readers_cards(server, played):
    path, ann, bo = played
    payment = {"from": FORMULA, "to": QUOTES, "chips": 1, "from_member": ann.member, "to_member": bo.member}
    assert server.get(f"{path}/ledger").json()["settle"] == server.get(f"{path}/nights/1").json()["settle"] == [payment]
    review = server.get(f"{path}/nights/1/review?after=1", **bearer(bo)).json()
    assert (review["players"][bo.member], review["next"]) == ({"hands": 2, "net": 0, "all_ins": 0, "luck": 0}, None)
    assert [[all(seat["cards"]) for seat in game["seats"]] for game in review["pots"]] == [[False, True]] * 2
    assert server.get(f"{path}/nights/2").status_code == 404
    assert server.post(f"{path}/reopen", **bearer(bo)).status_code == 403


def test_the_ledgers_file_has_each_correction_beside_the_stacks_that_it_changed(server):
    room = server.create("holdem")
    people = ann, bo, _ = [server.join(room, "Ann", token=room["token"]), *(server.join(room, n) for n in ("Bo", "Cy"))]

    def corrections():
        text = server.get(f"/api/rooms/{room['code']}/ledger.csv").text
        return [(row["name"], row.get("corrections")) for row in csv.DictReader(io.StringIO(text))]

    for person in people:
        person.ok("sit")
    ann.ok("correct", seat=1, chips=230, other=0, reason="Misdeal")
    bo.ok("leave")
    bo.ok("sit")
    told = "After hand 0: The host corrected Bo's stack from 200 to 230 (+30, from Ann): Misdeal"
    assert corrections() == [("Bo", told), ("Cy", ""), ("Ann", told)]
    ann.ok("new_night")
    assert corrections() == [("Ann", None), ("Bo", None), ("Cy", None)]
    ann.ok("correct", seat=2, chips=201)
    assert [name for name, text in corrections() if text] == ["Cy"]
