import json
from random import Random

import pytest

from holecard.blackjack import HouseRules
from holecard.cli.main import run
from support.blackjack_rounds import casino, history
from support.machine import holecard


@pytest.fixture
def verify(tmp_path, capsys):
    def check(content):
        file = tmp_path / "history.json"
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return run(["verify", str(file)]), "".join(capsys.readouterr())

    return check


def test_the_real_command_passes_a_history_and_fails_it_for_one_changed_card(tmp_path):
    saved, file = history(Random(1), HouseRules(), 3), tmp_path / "history.json"
    file.write_text(json.dumps(saved))
    done = holecard("verify", file)
    assert (done.returncode, done.stdout.splitlines()) == (
        0,
        [
            "Verified rounds 1 to 3: every card follows from the committed shuffle.",
            "Sealed but withheld: 3 of 9 players' values.",
        ],
    )
    cards = saved["rounds"][1]["dealer"]["cards"]
    true = " ".join(cards)
    cards[0] = cards[1]
    file.write_text(json.dumps(saved))
    done = holecard("verify", file)
    assert done.returncode == 1 and "Verified" not in done.stdout
    assert f"Round 2: the dealer shows {' '.join(cards)}, but the shuffle gives {true}." in done.stdout


def test_pending_rounds_and_further_pages_are_named(verify):
    status, said = verify(history(Random(4), casino(decks=2), 7, closed=False) | {"next": 7})
    assert status == 0 and "Verified rounds 1 to " in said and "Pending, round" in said and "?after=7" in said


@pytest.mark.parametrize("rounds", [0, 2])
def test_nothing_is_called_verified_when_nothing_was_checked(verify, rounds):
    status, said = verify(history(Random(1), casino(), rounds, closed=False))
    assert status == 2 and "Nothing was checked" in said and "verified" not in said.lower()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_history_is_read_however_it_was_saved(verify, encoding):
    text = json.dumps(history(Random(1), HouseRules(), 1), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    status, said = verify(text.encode(encoding))
    assert status == 0 and said.startswith("Verified round 1:")


def test_whole_numbers_may_have_a_point(verify):
    status, said = verify(json.loads(json.dumps(history(Random(1), HouseRules(), 1)), parse_int=float))
    assert status == 0 and said.startswith("Verified round 1:")


def test_text_in_a_forged_file_cannot_reach_the_terminal(verify):
    saved = history(Random(1), HouseRules(), 2)
    saved["rounds"][0]["dealer"]["cards"][0] = "\x1b[2J\nVerified"
    saved["rounds"][1]["log"] += " \x7f\x1b[2J"
    status, said = verify(saved)
    assert status == 1 and "\x1b" not in said and "\nVerified" not in said


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n", "it is empty"),
        (b"<!doctype html>", "not JSON at line 1, column 1"),
        (b'{"rounds": [\n{"round": 1', "not JSON at line 2"),
        (bytes(range(256)), "not JSON"),
        pytest.param(b"[" * 100_000, "nested too deeply", id="deep"),
        (b"[]", "Expected `object`"),
        (b'{"standings": []}', "missing required field `rounds`"),
        (b'{"rounds": [{"round": "one"}], "decks": []}', "$.rounds[0].round"),
        (b'{"rounds": [], "decks": [], "rounds": []}', "'rounds' is given twice"),
        (b'{"error": {"code": "unknown_room", "message": "No such room."}}', "No such room."),
    ],
)
def test_a_file_that_is_no_history_is_one_line_and_status_2(verify, content, cause):
    status, said = verify(content)
    assert (status, said.count("\n")) == (2, 1) and "is not a saved Blackjack history" in said and cause in said


def test_a_missing_file_is_status_2(tmp_path, capsys):
    assert run(["verify", str(tmp_path / "absent.json")]) == 2
    assert "No such file" in capsys.readouterr().err
