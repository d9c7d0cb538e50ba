"""The blinds at a table where people come and go."""

import random
from collections import Counter

import pytest

from holecard.errors import HolecardError
from support.holdem import random_move


def posted(holdem):
    """By name: who has the small blind, or None, and who has the big one."""
    names = {seat["seat"]: seat["name"] for seat in holdem.table["seats"]}
    moves = {entry["move"]: names[entry["seat"]] for entry in holdem.table["log"]}
    return moves.get("small_blind"), moves["big_blind"]


def deal(holdem):
    holdem.play_out("fold")
    holdem.people[0].ok("deal")
    return posted(holdem)


@pytest.mark.parametrize(("seat", "hands"), [(3, 3), (5, 0)])
def test_standing_up_as_the_big_blind_passes_means_waiting_for_it(holdem, seat, hands):
    di = holdem.dealt("Ann", "Bo", "Cy", "Di", "Ed")[3]
    di.ok("leave")
    assert deal(holdem) == ("Cy", "Ed")
    di.ok("sit", seat=seat)
    waited = 0
    while deal(holdem)[1] != "Di":
        assert (di.seat["cards"], di.seat.get("moved")) == ([], None)
        waited += 1
    assert waited == hands


def test_a_newcomer_in_the_last_big_blinds_seat_plays_at_once_and_posts_nothing(holdem):
    holdem.dealt("Ann", "Bo", "Cy", "Di")[2].ok("leave")
    holdem.play_out("fold")
    holdem.people.append(ed := holdem.join("Ed"))
    ed.ok("sit", seat=2)
    assert (deal(holdem), ed.seat["status"], holdem.table["button"]) == ((None, "Di"), "in", 2)
    assert deal(holdem) == ("Di", "Ann")


def test_moving_to_the_next_seat_does_not_cost_the_big_blind_twice(holdem):
    cy = holdem.dealt("Ann", "Bo", "Cy", lineup=["AlwaysFold"])[2]
    holdem.play_out("fold")
    cy.ok("leave")
    cy.ok("sit", seat=3)
    assert cy.seat["waiting"] and cy.seat["moved"]
    assert deal(holdem) == (None, "AlwaysFold")
    assert (deal(holdem), cy.seat["status"]) == (("AlwaysFold", "Ann"), "in")


class Referee:
    """Holds each hand to the rules, from the public state alone."""

    def __init__(self, size):
        self.size, self.last, self.seen = size, None, Counter()
        self.sat_out = set()
        self.travelled = {}
        """By name: how many seats the big blind has moved since they last posted it, or were let in without."""

    def check(self, table, small, big):
        dealt = {seat["name"]: seat["seat"] for seat in table["seats"] if seat["cards"]}
        able = [seat for seat in table["seats"] if not seat["sitting_out"] and (seat["chips"] or seat["cards"])]
        assert set(dealt) <= {seat["name"] for seat in able}
        if len(dealt) == 2:
            assert dealt[small] == table["button"]
        if self.last:
            self._check_move(table, dealt, [seat["name"] for seat in able], small, big)
        self.travelled = dict.fromkeys(dealt, 0) | self.travelled | {big: 0}
        self.last = small, big, dealt[big]

    def _check_move(self, table, dealt, able, small, big):
        last_small, last_big, seat = self.last
        step = (dealt[big] - seat) % self.size
        assert step == min((number - seat - 1) % self.size + 1 for number in dealt.values())
        if len(dealt) > 2:
            assert big != last_big and (small is None or small != last_small)
            assert small == (last_big if dealt.get(last_big) == seat else None)
            before = [number for name, number in dealt.items() if name != small]
            assert table["button"] == min(before, key=lambda number: (seat - number) % self.size)
            self.seen["dead small blind"] += small is None
        for name in self.travelled:
            self.travelled[name] += step
        for name in able:
            owes = self.travelled.get(name, 0) >= self.size
            if name not in dealt:
                assert name in self.travelled or name in self.sat_out, "a newcomer is dealt in at once"
                assert len(dealt) >= 3 or name == last_big
                self.seen["waited"] += 1
            elif owes and name != big:
                # Whoever stays posts it once in each round of the table, so nobody else may play on for longer.
                assert len(dealt) <= 3, f"{name} dodged the big blind"
            if name in dealt and len(dealt) <= 3:
                self.travelled[name] = 0


@pytest.mark.slow
@pytest.mark.timeout(3600)
@pytest.mark.parametrize("size", [5, 8])
def test_no_way_of_coming_and_going_dodges_or_doubles_a_blind(holdem, monkeypatch, long_run, size):
    chance, referee = random.Random(size), Referee(size)
    monkeypatch.setattr("holecard.rooms.holdem.hand.deck.new_value", lambda: chance.randbytes(32).hex())
    host, *_ = holdem.seated(*"ABCD", seats=size, chips=30)
    host.ok("pause")
    for hand in range(3_000 if long_run else 100):
        if hand % 25 == 0:
            holdem.people[size:] = [one for one in holdem.people[size:] if one.seat]
            holdem.people += [holdem.join(f"N{hand}.{count}") for count in range(2)]
        for person in holdem.people:
            steps = chance.choices(
                [[], ["sit", "rebuy", "back"], ["leave", "sit"], ["leave"], ["sit_out"]], [8, 8, 2, 1, 1]
            )[0]
            for step in steps:
                free = sorted(set(range(size)) - set(holdem.column("seat"))) or [0]
                try:
                    person.ok(step.replace("back", "sit_out"), seat=chance.choice(free), out=step != "back")
                except HolecardError as error:
                    assert error.code != "server_error"
            del person.events[:-2]
        referee.sat_out |= {seat["name"] for seat in holdem.table["seats"] if seat["sitting_out"] or not seat["chips"]}
        if holdem.table["ready"] < 2:
            continue
        host.ok("deal")
        referee.check(holdem.table, *posted(holdem))
        while holdem.table["active"] is not None and chance.random() < 0.7:
            move = random_move(holdem.table, chance)
            holdem.play(move.get("to", move["move"]))
        holdem.play_out("fold")
        assert sum(row["net"] for row in holdem.ledger()) == 0
    assert min(referee.seen[event] for event in ("dead small blind", "waited")) > 5
