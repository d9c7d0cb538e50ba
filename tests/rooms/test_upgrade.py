"""The details of each step. tests/storage/test_releases.py plays on from whole data folders."""

import json

import pytest

from holecard.errors import HolecardError
from holecard.rooms.access.secrets import password_hash
from holecard.rooms.agents.agent_folder import AgentFolder
from holecard.rooms.snapshot import read_snapshot
from holecard.rooms.store import StoreDamaged
from support.classroom import CALLER


def read(table, **room):
    old = {"format": 1, "room": {"host": "m1", "owner": "m1", "announcements": [], **room}, "table": table}
    snapshot = read_snapshot(json.dumps(old).encode())
    return snapshot.room, json.loads(bytes(snapshot.table))


def test_a_stand_in_of_unknown_standing_gives_the_role_back():
    assert read({}, game="blackjack", host="m2")[0].host == "m1"
    assert read({}, game="blackjack", host="m2", stand_in_since=5)[0].host == "m2"


@pytest.mark.parametrize(
    ("stored", "file", "by_teacher"), [({}, "name/bot", False), ({"files": {"bot": "K7QF2M/1/1"}}, "K7QF2M/1/1", True)]
)
def test_a_tournament_knows_its_files_and_a_final_that_a_teacher_made_it(stored, file, by_teacher):
    room, table = read({"terms": {"from_folder": ["bot"], **stored}}, game="poker")
    assert (table, room.by_teacher) == ({"plan": {"files": {"bot": file}}}, by_teacher)


def test_an_agent_that_was_stored_by_name_is_found_whatever_its_file_is_called(tmp_path):
    (tmp_path / "bot").mkdir()
    for file in ("random.py", "bot.py", "bot/main.py"):
        (tmp_path / file).write_bytes(CALLER)
    (tmp_path / "broken.py").write_text("def (")
    _, table = read({"terms": {"from_folder": ["random 2", "bot", "bot 2", "broken"]}}, game="poker")
    held = AgentFolder(str(tmp_path), ()).by_address()
    files = [held[address].file for address in table["plan"]["files"].values()]
    assert files == ["random.py", "bot/main.py", "bot.py", "broken.py"]


@pytest.mark.parametrize("hashed", ["open ", "open"], ids=["first release", "second release"])
def test_a_password_that_was_chosen_with_a_space_still_works(fake_server, hashed):
    passwords, stored = fake_server.registry.passwords, read({}, game="blackjack", password=password_hash(hashed))[0]
    for _ in ("by the slow hash", "from memory"):
        passwords.check(stored.password, "open ", "a")
        with pytest.raises(HolecardError, match="not this room's password"):
            passwords.check(stored.password, "Open ", "a")


@pytest.mark.parametrize(("format", "last"), [("tournament", {}), ("cash", None)])
def test_a_night_begins_with_its_levels_if_the_stakes_cannot_have_changed(format, last):
    table = {"options": {"format": format}, "first_level": 9, "last": last, "seating": {"seats": []}}
    assert read(table, game="holdem")[1]["night"] == {"first_hand": 9}


def test_a_snapshot_that_no_release_wrote_is_damaged():
    with pytest.raises(StoreDamaged):
        read({}, game="poker")
