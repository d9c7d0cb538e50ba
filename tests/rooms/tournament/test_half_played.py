"""A no-limit tournament that the first release stored in game 6, after a player had gone out.

That release moved the blinds wrongly after a bust, and its built-in agents played no-limit in another way.
"""

import io
import json
import re
import sqlite3
import zipfile
from contextlib import closing
from itertools import pairwise
from pathlib import Path

from holecard.poker.engine.button import next_button
from holecard.poker.engine.record import Record
from support.tournament_clock import TournamentServer

COUNTS = """
from holecard.poker import FOLD, STAY, PokerAgent

class Counts(PokerAgent):
    asked = 0

    def decide(self, view):
        self.asked += 1
        print("decision", self.asked)
        return STAY if self.asked % 3 == 0 and view.to_call < 5 else FOLD
"""


def test_it_opens_keeps_its_games_and_finishes_by_todays_rules(tmp_path):
    dump = Path(__file__).with_name("half_played.sql").read_text(encoding="utf-8")
    code, token = re.search(r"Room (\w+), host's token (\S+)", dump).groups()
    for folder in "data", "class":
        (tmp_path / folder).mkdir()
    (tmp_path / "class" / "counts.py").write_text(COUNTS)
    with closing(sqlite3.connect(tmp_path / "data" / "holecard.db")) as database:
        database.executescript(dump)

    with TournamentServer(tmp_path / "data", agents=tmp_path / "class") as server:
        host = server.join(code=code, token=token)
        before = server.lines(code)
        assert (host.table["number"], host.table["frame"], len(before)) == (6, 1, 5)
        host.ok("step")
        assert (host.table["number"], host.table["frame"]) == (6, 2)
        host.ok("finish")
        server.wait(60)
        assert (host.table["phase"], host.table["error"], host.table["ended_early"]) == ("done", None, False)
        assert sum(row["chips"] for row in host.table["standings"]) == 200
        lines, logs = server.lines(code), server.results(code).agent_logs()

    records = [Record.from_dict(json.loads(line)) for line in lines]
    setups = [record.setup for record in records]
    assert lines[:5] == before
    assert len(records) > 7
    assert any((later.button, False) != next_button(sorted(later.order), one) for one, later in pairwise(setups[:5]))
    for one, later in pairwise(setups[5:]):
        assert (later.button, later.dead_small_blind) == next_button(sorted(later.order), one)
    # The file's own count shows that it was asked the old games' decisions again.
    decisions = sum(action.seat == 0 and not action.forced for record in records for action in record.actions)
    with zipfile.ZipFile(io.BytesIO(logs)) as files:
        assert files.read("1-counts.log").decode().split()[-1] == str(decisions)
