"""Blackjack through a real server, with the standard client."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.client import Refused
from support.machine import holecard


def seated(server, *names, transport="websocket", **options):
    room = server.create(**options)
    tokens = [room["token"], *[None] * len(names)]
    players = [
        server.join(room, name, token=token, transport=transport) for name, token in zip(names, tokens, strict=False)
    ]
    for player in players:
        player.ok("sit")
    return room, players


def deal_until_someone_must_decide(host):
    host.ok("deal")
    while host.table["phase"] != "playing":
        host.ok("deal")


def stand_to_the_end(players):
    first = players[0]
    while first.table["phase"] == "playing":
        ack = players[first.table["active"]].ok("stand", turn=first.table["turn"])
        first.wait(lambda state, ack=ack: state["seq"] >= ack["seq"])


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_rounds_are_played_over_either_transport_and_their_history_verifies(server, transport, tmp_path):
    room, players = seated(server, "Ann", "Bo", transport=transport)
    for _ in range(3):
        players[0].ok("deal")
        stand_to_the_end(players)
    assert [sum(seat["tally"].values()) for seat in players[0].table["seats"]] == [3, 3]
    saved = tmp_path / "history.json"
    saved.write_bytes(server.get(f"/api/rooms/{room['code'].lower()}/history").content)
    assert holecard("verify", saved).returncode == 0


def test_six_who_are_ready_in_the_same_instant_are_all_dealt_in(server):
    _, players = seated(server, *"ABCDEF")
    with ThreadPoolExecutor(6) as pool:
        assert all(ack["ok"] for ack in pool.map(lambda player: player.send("ready"), players))
    state = players[0].wait(lambda state: state["table"]["round"] == 1)
    assert [len(seat["hands"]) for seat in state["table"]["seats"]] == [1] * 6


def test_nothing_sent_or_served_mid_round_holds_the_hole_card_the_seed_or_a_token(server):
    room, players = seated(server, "Ann", "Bo", public=True)
    deal_until_someone_must_decide(players[0])
    number, code = players[0].table["round"], room["code"]
    watchers = [server.join(room), server.join(room, token=players[1].token)]
    paths = ["/", f"/r/{code}", "/api/rooms", f"/api/rooms/{code}/history?after={number - 1}"]
    served = [server.get(path).text for path in paths]
    sent = [json.dumps(w.heard("state")) for w in watchers] + [json.dumps(players[0].state)]
    stand_to_the_end(players)
    hole, seed = players[0].table["dealer"]["cards"][1], players[0].table["fair"]["last"]["seed"]
    for text in served + sent:
        assert f'"{hole}"' not in text
        assert not any(secret in text for secret in (seed, players[0].token, players[1].token))
    server.wait_for_log(f"round room={code} round={number}")
    assert not any(secret in server.log() for secret in (seed, players[0].token, players[1].token))


def test_a_refusal_carries_its_error(server):
    room = server.create(password="open")
    attempts = [
        ("ZZZZZZ", {}, "unknown_room"),
        ("", {}, "unknown_room"),
        (room, {}, "password_required"),
        (room, {"password": "shut"}, "wrong_password"),
        (room, {"password": "open", "name": "x" * 99}, "bad_name"),
        (room, {"token": 7}, "bad_request"),
    ]
    for where, auth, code in attempts:
        with pytest.raises(Refused) as refusal:
            server.join(where, **auth)
        assert refusal.value.code == code


def test_the_kicked_are_told_why_and_disconnected(server):
    _, (ann, bo) = seated(server, "Ann", "Bo")
    ann.ok("kick", member=bo.member)
    bo.until(lambda: bo.heard("removed") and bo.heard("disconnect"))
    assert bo.heard("removed")[0]["code"] == "kicked"


def test_closing_is_acknowledged_before_the_host_is_disconnected(server):
    _, (ann,) = seated(server, "Ann")
    assert ann.send("close")["ok"]
    ann.until(lambda: ann.heard("removed") and ann.state["closed"])


def test_a_player_whose_socket_closes_is_shown_as_away(server):
    _, (ann, bo) = seated(server, "Ann", "Bo")
    bo.close()
    state = ann.wait(lambda state: [seat["connected"] for seat in state["table"]["seats"]] == [True, False])
    assert state["spectators"] == 0


def test_a_turn_runs_out_on_the_real_clock(server):
    _, (ann,) = seated(server, "Ann", turn_seconds=0.2)
    ann.ok("ready")
    assert len(ann.wait(lambda state: state["table"]["phase"] == "done")["table"]["seats"][0]["hands"][0]["cards"]) == 2


def test_advice_comes_from_the_worker_process(server):
    _, (ann,) = seated(server, "Ann")
    deal_until_someone_must_decide(ann)
    advice = ann.ok("advice", turn=ann.table["turn"])["advice"]
    assert advice["best"] == max(advice["returns"], key=advice["returns"].get)
    assert re.fullmatch("hit|stand", advice["best"])
