"""A real server, killed under play and denied its disk."""

import json
import random
import resource
import signal
import sqlite3
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest

from support.classroom import WITH_KEY
from support.client import eventually
from support.holdem_checks import stacks_after
from support.machine import holecard
from support.players import BlackjackPlayers, HoldemPlayers, Students
from support.server import Server


def cards(seat):
    return Counter(card for hand in seat["hands"] for card in hand["cards"])


def whole_history(server, code):
    rounds, decks, after = [], {}, 0
    while after is not None:
        page = server.get(f"/api/rooms/{code}/history?after={after}&limit=500").json()
        rounds += page["rounds"]
        decks |= {deck["deck"]: deck for deck in page["decks"]}
        after = page["next"]
    return {"rounds": rounds, "decks": list(decks.values()), "next": None}


def check_history(server, group, folder):
    history = whole_history(server, group.code)
    rounds = {each["round"]: each for each in history["rounds"]}
    assert list(rounds) == list(range(1, group.seen[-1]["round"] + 1))
    commitments = {deck["deck"]: deck["commitment"] for deck in history["decks"]}
    for table in group.seen:
        for deck in filter(None, table["fair"].values()):
            assert commitments.setdefault(deck["deck"], deck["commitment"]) == deck["commitment"]
        for seat, recorded in (
            zip(table["seats"], rounds[table["round"]]["seats"], strict=True) if table["round"] else ()
        ):
            assert cards(seat) <= cards(recorded)
            assert table["phase"] != "done" or seat["hands"] == recorded["hands"]
    (folder / "history.json").write_text(json.dumps(history))
    verified = holecard("verify", folder / "history.json")
    assert verified.returncode == 0, verified.stdout
    assert f"Verified rounds 1 to {len(rounds)}:" in verified.stdout


def check_hands(server, group, folder):
    histories = [group.own_history(server, seat) for seat in range(3)]
    games = [{game["number"]: game for game in history.json()["games"]} for history in histories]
    finished = [table for table in group.seen if table["phase"] == "done"]
    assert list(games[0])[: len(finished)] == [table["number"] for table in finished]
    for table in finished:
        game = games[0][table["number"]]
        assert (game["board"], stacks_after(game)) == (table["board"], {s["seat"]: s["chips"] for s in table["seats"]})
    for (number, seat), dealt in group.cards.items():
        assert number > len(finished) or games[seat][number]["seats"][seat]["cards"] == dealt
    (folder / "hands.json").write_bytes(histories[0].content)
    assert holecard("verify", folder / "hands.json").returncode == 0


def finished_games(server, room):
    host = server.join(room, token=room["token"])
    host.ok("finish")
    host.wait(lambda state: state["table"]["phase"] == "done", timeout=600)
    return server.get(f"/api/rooms/{room['code']}/hands.jsonl").text.splitlines()


@pytest.mark.timeout(7200)
def test_nothing_acknowledged_is_lost_to_kill_9(tmp_path, database, long_run):
    kills, chance = 500 if long_run else 3, random.Random(3)
    # It must outlast the kills on a slow machine too.
    tournament = {"games": 400 + 40 * kills, "chips": 100_000, "seed": 7}
    flags = ["--no-rate-limits", *WITH_KEY, *(["--database", database] if database else [])]
    with Server(tmp_path, *flags) as server, ThreadPoolExecutor(5) as threads:
        blackjack = [BlackjackPlayers(server, rules, seed) for seed, rules in enumerate(["classic", "casino"])]
        holdem, students = [HoldemPlayers(server, seed) for seed in range(2)], Students(server)
        parties = blackjack + holdem
        poker = server.create("poker", **tournament)
        host = server.join(poker, token=poker["token"])
        host.ok("speed", factor=1000)
        host.ok("start")
        for kill in range(kills):
            goal = sum(len(group.seen) for group in parties) + 40
            playing = [threads.submit(group.play_until_cut_off) for group in parties]
            eventually(lambda goal=goal: sum(len(group.seen) for group in parties) >= goal)
            time.sleep(chance.uniform(0, 0.2))
            playing.append(threads.submit(students.hand_in))
            time.sleep(chance.uniform(0, 0.1))
            server.kill()
            for future in playing:
                future.result()
            assert server.process.returncode == -signal.SIGKILL
            host.until(lambda host=host: host.heard("disconnect"))
            shown = host.table

            server.start()
            host = server.join(poker, token=poker["token"])
            assert host.table["phase"] == "running"
            assert host.table["played"] >= shown["played"]
            # On a busy machine this wait is long. Tables opened before it would deal by their countdown.
            if kill % 10 == 0:
                host.wait(lambda state, played=host.table["played"]: state["table"]["played"] > played)
            for group in parties:
                group.come_back()

        for group in blackjack:
            group.close_room()
            check_history(server, group, tmp_path)
        for group in holdem:
            check_hands(server, group, tmp_path)
        students.check_files()
        games = finished_games(server, poker)
        assert len(games) == tournament["games"]
        assert games == finished_games(server, server.create("poker", **tournament))
    if not database:
        with closing(sqlite3.connect(server.data / "holecard.db")) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    commands, unanswered = sum(len(p.seen) for p in parties), sum(p.landed_unanswered for p in parties)
    print(f"{kills} kills, {commands:,} commands, {unanswered} stored but unanswered")
    print(f"{len(students.handed_in)} uploads, {shown['played']} games of the tournament shown")


@contextmanager
def full_disk(server):
    """The kernel refuses to let the write-ahead log grow."""
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux, to limit another process's files")
    limits = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, ((server.data / "holecard.db-wal").stat().st_size, limits[1]))
    yield
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, limits)


@contextmanager
def locked_database(server):
    with closing(sqlite3.connect(server.data / "holecard.db", isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


def mid_hand(server):
    room = server.create(turn_seconds=600)
    ann = server.join(room, "Ann", token=room["token"])
    ann.ok("sit")
    while ann.table["phase"] != "playing":
        ann.ok("deal")
    return room, ann


@pytest.mark.parametrize("trouble", [full_disk, locked_database])
def test_a_failed_write_refuses_the_move_and_leaves_the_room_as_it_was(tmp_path, trouble):
    with Server(tmp_path) as server:
        room, ann = mid_hand(server)
        before, heard = ann.state, len(ann.events)
        with trouble(server):
            for move in ("hit", "stand"):
                assert ann.refused(move, turn=before["table"]["turn"]) == "unavailable"
            assert ann.refused("chat", text="Lost") == "unavailable"
            assert server.post("/api/rooms", json={"game": "blackjack"}).status_code == 503
            assert server.get("/healthz").status_code == 503
            assert len(server.get(f"/api/rooms/{room['code']}/history").json()["rounds"]) == ann.table["round"] - 1
        assert server.get("/healthz").status_code == 200
        # One change gives the turn its full time again, and one is the message.
        assert ann.ok("chat", text="Kept")["seq"] == before["seq"] + 2
        ann.until(lambda: len(ann.events) == heard + 2)
        assert ann.table["deadline"] > before["table"]["deadline"]
        before["table"]["deadline"] = ann.table["deadline"]
        assert (ann.table, [message["text"] for message in ann.state["chat"]]) == (before["table"], ["Kept"])
        assert "holecard_failed_writes_total 3.0" in server.metrics()

        # The refused hit must not have used up a card.
        while ann.table["phase"] == "playing":
            ann.ok("hit", turn=ann.table["turn"])
        (tmp_path / "history.json").write_bytes(server.get(f"/api/rooms/{room['code']}/history").content)
    assert holecard("verify", tmp_path / "history.json").returncode == 0


def test_a_backup_taken_mid_hand_restores_that_hand(tmp_path):
    copy = tmp_path / "restored" / "data" / "holecard.db"
    copy.parent.mkdir(parents=True)
    with Server(tmp_path) as server, closing(sqlite3.connect(server.data / "holecard.db")) as db:
        room, ann = mid_hand(server)
        db.execute("VACUUM INTO ?", (str(copy),))
        before = ann.table
        ann.ok("stand", turn=before["turn"])
    with Server(tmp_path / "restored") as restored:
        again = restored.join(room, token=room["token"])
        assert again.table["seats"] == before["seats"]
        again.ok("stand", turn=before["turn"])
        assert again.table["dealer"] == ann.table["dealer"]
