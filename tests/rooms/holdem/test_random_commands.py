"""Seeded games in which people do anything at any time."""

import random
from collections import Counter

import msgspec
import pytest

from holecard.errors import HolecardError
from holecard.poker.fair.audit import HandHistory, audit
from holecard.poker.phh.history import read_histories
from holecard.poker.phh.replay import replay
from support.holdem import FakeHoldem, random_move
from support.holdem_checks import check_big_blinds, check_with_pokerkit, stacks_after

TABLES = {
    "cash": {"chips": 60},
    "antes and short stacks": {"chips": 12, "small_blind": 2, "big_blind": 5, "ante": 1, "seats": 4},
    "tournament": {"format": "tournament", "chips": 80, "double_every": 4},
    "late entry": {"format": "tournament", "chips": 40, "level_minutes": 1, "late_levels": 3, "seats": 4},
    "approval": {"chips": 60, "min_buy_in": 20, "max_buy_in": 90, "approve": True, "seats": 4},
    "one-chip": {"variant": "one-chip", "chips": 10},
}


def do_anything(holdem, chance):
    table, host, person = holdem.table, holdem.people[0], chance.choice(holdem.people)
    active = next((seat["member"] for seat in table["seats"] if seat["seat"] == table["active"]), None)
    roll = chance.random()
    if roll < 0.55 and active:
        next(one for one in holdem.people if one.member == active).ok("move", **random_move(table, chance))
    elif roll < 0.6:
        holdem.wait(chance.choice([1, 2, 5, 31]))
    elif roll < 0.602:
        holdem.restart()
        holdem.people = [holdem.join(token=one.token) for one in holdem.people]
    elif table["phase"] == "over":
        host.ok("rematch")
    else:
        who, command, fields = chance.choice(
            [
                *[(person, "sit", {"seat": chance.randrange(6)}), (person, "rebuy", {}), (host, "deal", {})] * 3,
                *[(person, "sit_out", {"out": chance.random() < 0.2})] * 3,
                (person, "leave", {}),
                (person, "show", {}),
                (person, chance.choice(["sit", "rebuy"]), {"wait": True, "chips": chance.choice([None, 30])}),
                *[(host, "approve", {"member": request["member"]}) for request in table["requests"]],
                (host, "correct", {"seat": chance.randrange(4), "chips": 25, "other": chance.choice([None, 0])}),
                (host, chance.choice(["add_agent", "remove_agent"]), {"agent": "Random", "seat": chance.randrange(6)}),
            ]
        )
        who.ok(command, **fields)


def check_books(holdem):
    table, ledger = holdem.table, holdem.ledger()
    assert sum(row["net"] for row in ledger) == 0
    listed = {seat["name"] for seat in table["seats"]}
    elsewhere = sum(row["chips"] for row in ledger if row["name"] not in listed)
    assert sum(seat["chips"] for seat in table["seats"]) + table["pot"] + elsewhere == sum(r["bought"] for r in ledger)
    assert all(seat["chips"] >= 0 for seat in table["seats"])
    assert (table["active"] is None) == (table["legal"] is None) == (table["deadline"] is None)
    assert all(seat["status"] == "in" for seat in table["seats"] if seat["seat"] == table["active"])


@pytest.mark.slow
@pytest.mark.timeout(3600)
@pytest.mark.parametrize("kind", TABLES)
def test_chips_blinds_histories_and_proofs_hold_whatever_people_do(tmp_path, monkeypatch, long_run, kind):
    chance, options = random.Random(kind), TABLES[kind]
    monkeypatch.setattr("holecard.rooms.holdem.hand.deck.new_value", lambda: chance.randbytes(32).hex())
    monkeypatch.setattr("holecard.rooms.holdem.agents.turns.random", chance)
    holdem, hands, refusals = FakeHoldem(tmp_path), 1_500 if long_run else 50, Counter()
    holdem.seated(*"ABCD", bank_seconds=0, **options)
    holdem.people += [holdem.join(name) for name in "EF"]
    while holdem.table["number"] <= hands:
        try:
            do_anything(holdem, chance)
        except HolecardError as error:
            refusals[error.code] += 1
        check_books(holdem)
        # Only sockets keep events, and this test does not read them.
        for person in holdem.people:
            del person.events[:-5]
    assert "server_error" not in refusals

    reader = holdem.people[1].member
    games = holdem.games(reader)
    assert len(games) >= hands and audit(msgspec.convert({"games": games}, HandHistory)) == []
    for game in games:
        last = holdem.frames(game["number"], reader)[-1]
        assert {seat["seat"]: seat["chips"] for seat in last["seats"]} == stacks_after(game)
    if kind != "one-chip":
        for member in (reader, None):
            check_with_pokerkit(games, holdem.phh(member))
        assert all(replay(hand) == hand.recorded_stacks for hand in read_histories(holdem.phh(reader).splitlines(True)))
    if "format" not in options and kind != "one-chip":
        check_big_blinds(games)
    holdem.store.close()
