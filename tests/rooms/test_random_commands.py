"""Drives a room with random joins, drops, commands, timers, failed writes and restarts."""

import json
import random
import re
import shutil
import tempfile
from collections import Counter
from pathlib import Path
from unittest import mock

import msgspec
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from holecard.cli.main import run
from holecard.errors import HolecardError
from holecard.fairness import commit
from holecard.rooms.store import StoreFailed
from support.fake_clock import FakeServer

anyone = st.integers(0, 7)
CARD = re.compile(r'"((?:10|[2-9JQKA])[CDHS])"')
TURN_SECONDS = 5


class RandomRoom(RuleBasedStateMachine):
    @initialize(rules=st.sampled_from(["classic", "casino"]), players=st.integers(1, 6), seed=st.integers(0, 999))
    def open_a_table(self, rules, players, seed):
        self.random = random.Random(seed)
        self.seeds = mock.patch("holecard.rooms.blackjack.shuffle.new_value", self.new_value)
        self.seeds.start()
        self.folder = Path(tempfile.mkdtemp())
        self.fake_server = FakeServer(self.folder / "data")
        options = {"rules": rules, "turn_seconds": TURN_SECONDS, "decks": 1, "chips": 60, "surrender": True}
        self.guests = self.fake_server.seated(*["Ann"] * players, **options)
        self.values = {}
        self.seq = 0

    def new_value(self):
        return self.random.randbytes(32).hex()

    @property
    def present(self):
        return [guest for guest in self.guests if guest.connected]

    def attempt(self, guest, type, **fields):
        before = guest._traces()
        try:
            guest.ok(type, **fields)
        except HolecardError as error:
            assert error.code != "server_error"
            assert guest._traces() == before

    def one_of(self, index):
        return self.present[index % len(self.present)]

    def host(self):
        return next((g for g in self.present if g.member == g.state["host"]), self.present[0])

    # In a larger crowd, arrivals are sent in batches, and so states differ for a moment.
    @precondition(lambda self: len(self.present) < 30)
    @rule(who=anyone, returning=st.booleans())
    def join(self, who, returning):
        token = self.guests[who % len(self.guests)].token if returning else None
        try:
            self.guests.append(self.fake_server.join("Bo", token=token))
        except HolecardError as error:
            assert error.code == "kicked"

    @precondition(lambda self: self.present)
    @rule(who=anyone)
    def drop(self, who):
        self.one_of(who).drop()

    @precondition(lambda self: self.present)
    @rule(who=anyone, type=st.sampled_from(["sit", "sit", "leave", "ready", "bet", "rebuy", "hit", "split", "insure"]))
    def send_anything(self, who, type):
        guest = self.one_of(who)
        self.attempt(guest, type, turn=guest.table["turn"], amount=20, take=True)

    @precondition(lambda self: self.present)
    @rule(who=anyone, type=st.sampled_from(["deal", "deal", "kick", "promote", "options"]), casino=st.booleans())
    def run_the_room(self, who, type, casino):
        options = {"rules": "casino" if casino else "classic", "decks": 1 + who % 2}
        self.attempt(self.host(), type, member=self.one_of(who).member, options=options)

    @precondition(lambda self: self.present)
    @rule(steps=st.integers(1, 25))
    def play_on(self, steps):
        for _ in range(steps):
            guest = self.random.choice(self.present)
            if guest.seat and (moves := guest.seat["moves"]):
                guest.move("split" if "split" in moves else self.random.choice(moves), take=self.random.random() < 0.5)
            else:
                self.attempt(guest, "bet" if guest.table["rules"] == "casino" else "ready", amount=10)
            self.nothing_secret_is_shown()

    @precondition(lambda self: self.present)
    @rule(who=anyone)
    def add_to_the_shuffle(self, who):
        guest = self.one_of(who)
        coming = guest.table["fair"]["next"]
        value = self.values.setdefault((guest.member, coming["deck"]), self.new_value())
        self.attempt(
            guest, "reveal" if coming["sealed"] else "commit", deck=coming["deck"], value=value, hash=commit(value)
        )

    @rule(seconds=st.sampled_from([0.5, 2, 5, 10, 70]))
    def wait(self, seconds):
        self.fake_server.wait(seconds)
        self.fake_server.registry.unload_idle()

    @precondition(lambda self: self.present)
    @rule(who=anyone, type=st.sampled_from(["hit", "leave", "ready", "bet", "deal"]), seconds=st.sampled_from([0, 11]))
    def lose_the_disk(self, who, type, seconds):
        guest = self.one_of(who)
        with mock.patch.object(self.fake_server.store, "save", side_effect=StoreFailed):
            guest.refused(type, turn=guest.table["turn"], amount=10)
            self.fake_server.wait(seconds)
        # The room restarts its timers within a second, and that is a change of its own.
        self.fake_server.wait(1)

    @rule(seconds=st.sampled_from([3, 1000]))
    def stand_still(self, seconds):
        before = [self.cards_and_money(guest.table) for guest in self.present]
        self.fake_server.freeze(seconds)
        assert [self.cards_and_money(guest.table) for guest in self.present] == before

    @invariant()
    def only_a_seated_player_stands_in(self):
        for guest in self.present[:1]:
            assert guest.state["host"] in (guest.state["owner"], *guest.room.table.players())

    @rule(downtime=st.sampled_from([0, 1000]))
    def restart(self, downtime):
        present = self.present
        self.fake_server.restart(downtime)
        for guest in present:
            guest.connected = False
            self.guests.append(back := self.fake_server.join(token=guest.token))
            assert self.cards_and_money(back.table) == self.cards_and_money(guest.table)

    @staticmethod
    def cards_and_money(table):
        seats = [(seat["member"], seat["hands"], seat["tally"], seat.get("chips")) for seat in table["seats"]]
        return table["turn"], table["dealer"], seats, table["fair"]

    @invariant()
    def everyone_sees_the_same_and_seq_only_rises(self):
        if self.present:
            state = self.present[0].state
            assert all(guest.state == state for guest in self.present)
            assert state["seq"] >= self.seq
            self.seq = state["seq"]

    @invariant()
    def nothing_secret_is_shown(self):
        if not self.present:
            return
        room = self.present[0].room
        shown, rounds = msgspec.json.encode(room.state).decode(), room.table._rounds
        # A plain move builds only what it touched, and these build everything.
        assert room.state.table == room.table.view()
        assert room.registry.store.peek(room.code).snapshot == room.next_change(0).snapshot
        unrevealed = [deck for deck in (rounds.shuffle.next, rounds.shuffle.current) if deck]
        secrets = [deck.seed for deck in unrevealed] + [guest.token for guest in self.guests]
        secrets += [part.value for deck in unrevealed for part in deck.contributions if part.value]
        everything = shown + json.dumps(self.fake_server.history()["decks"])
        assert not [secret for secret in secrets if secret in everything]
        if game := rounds.live:
            face_up = [card for player in game.players for hand in player.hands for card in hand.names]
            up = game.dealer.hands[0].names[0]
            assert Counter(CARD.findall(shown)) == Counter([*face_up, up])
            assert self.present[0].table["dealer"]["points"] == {"A": 11}.get(up[:-1], min(10, int(up[:-1], 36)))

    def teardown(self):
        if not hasattr(self, "fake_server"):
            return
        try:
            self.the_room_never_sticks()
            self.the_history_verifies()
        finally:
            self.seeds.stop()
            self.fake_server.store.close()
            shutil.rmtree(self.folder)

    def the_room_never_sticks(self):
        """Though everyone else falls silent, a newcomer finds a host, and gets to finish a round."""
        for guest in self.present:
            guest.drop()
        newcomer = self.fake_server.join("Cy")
        self.fake_server.wait(120)
        assert newcomer.table["phase"] in ("waiting", "done")
        played = newcomer.table["round"]
        newcomer.ok("sit")
        assert newcomer.state["host"] == newcomer.member
        newcomer.ok("bet" if newcomer.table["rules"] == "casino" else "ready", amount=10)
        self.fake_server.wait(2 + 2 * TURN_SECONDS)
        assert (newcomer.table["phase"], newcomer.table["round"]) == ("done", played + 1)
        self.fake_server.registry.close_room(self.fake_server.code)

    def the_history_verifies(self):
        saved = self.folder / "history.json"
        saved.write_text(json.dumps(self.fake_server.history()))
        assert run(["verify", str(saved)]) == 0


@pytest.mark.slow
def test_a_room_never_sticks_and_never_shows_a_secret(long_run):
    run_state_machine_as_test(
        RandomRoom, settings=settings(max_examples=2000 if long_run else 40, stateful_step_count=50)
    )
