import copy
import json

import pytest

from holecard.cli.main import run
from holecard.fairness import commit
from holecard.poker.fair import deal
from support.holdem import FakeHoldem

VALUE = "ab" * 32


def three_hands(folder):
    """To the showdown. Ann adds a value to each deck, and withholds the last."""
    holdem = FakeHoldem(folder)
    ann, _, _ = holdem.seated("Ann", "Zoë", "Cy")
    for number in (1, 2, 3):
        ann.ok("commit", deck=number, hash=commit(VALUE))
        ann.ok("deal")
        ann.ok("reveal", deck=number, value=VALUE) if number < 3 else holdem.wait(10)
        holdem.play_out()
    games = holdem.games(ann.member)
    holdem.store.close()
    return games


@pytest.fixture(scope="module")
def honest(tmp_path_factory):
    return three_hands(tmp_path_factory.mktemp("data"))


@pytest.fixture
def verify(tmp_path, capsys):
    def check(document, encoding="utf-8"):
        text = document if isinstance(document, str) else json.dumps(document, ensure_ascii=False)
        (tmp_path / "hands.json").write_text(text, encoding=encoding)
        return run(["verify", str(tmp_path / "hands.json")]), "".join(capsys.readouterr())

    return check


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_download_passes_and_a_withheld_value_is_named(verify, honest, encoding):
    status, said = verify({"games": honest, "next": None}, encoding)
    assert status == 0 and said.startswith("Verified hands 1 to 3:") and "withheld: 1 of 3" in said


def test_a_later_page_and_a_single_replay_pass(verify, honest):
    assert "?after=3" in verify({"games": honest[1:], "next": 3})[1]
    assert verify({"game": honest[1], "frames": []})[1].startswith("Verified hand 2:")


FORGERIES = {
    "a changed card": lambda games: games[1]["board"].__setitem__(0, games[1]["seats"][0]["cards"][0]),
    "swapped cards": lambda games: games[1]["seats"][0]["cards"].reverse(),
    "a removed card": lambda games: games[1]["board"].pop(),
    "an added card": lambda games: games[1]["board"].append("AS"),
    "a hidden hand": lambda games: games[1]["seats"][0].update(cards=[None, None]),
    "a moved button": lambda games: games[1].update(button=0),
    "no such button": lambda games: games[1].update(button=7),
    "a removed seat": lambda games: games[1]["seats"].pop(),
    "a removed hand": lambda games: games.pop(1),
    "a repeated hand": lambda games: games.append(games[2] | {"number": 4, "proof": games[2]["proof"] | {"deck": 4}}),
    "no proof": lambda games: games[1].pop("proof"),
    "other hashes": lambda games: games[1]["proof"]["hashes"].reverse(),
    "another value": lambda games: games[1]["proof"]["contributions"][0].update(value="00" * 32),
    "a dropped value": lambda games: games[1]["proof"]["contributions"].clear(),
    "a bad salt": lambda games: games[1]["proof"]["salts"].update({"6": "salt"}),
    "text for a terminal": lambda games: games[1]["board"].__setitem__(0, "\x1b[2J\nVerified"),
}


@pytest.mark.parametrize("forgery", FORGERIES)
def test_a_forged_file_fails(verify, honest, forgery):
    games = copy.deepcopy(honest)
    FORGERIES[forgery](games)
    status, said = verify({"games": games})
    assert status == 1 and said.startswith("Hand ") and "\nVerified" not in said and "\x1b" not in said


def test_a_server_that_commits_to_a_deck_of_aces_is_caught(verify, tmp_path, monkeypatch):
    honest_init = deal.HiddenDeck.__init__

    def all_aces(deck, seed, cards):
        honest_init(deck, seed, cards)
        deck.cards = [max(deck.cards)] * 52

    monkeypatch.setattr(deal.HiddenDeck, "__init__", all_aces)
    holdem = FakeHoldem(tmp_path / "data")
    ann, _ = holdem.dealt("Ann", "Bo")
    holdem.play("fold")
    status, said = verify({"games": holdem.games(ann.member)})
    holdem.store.close()
    assert status == 1 and "the deck held AS twice" in said


def test_files_with_nothing_to_check_say_so(verify, honest):
    status, said = verify({"games": [], "next": None})
    assert status == 2 and "Nothing was checked: the history has no finished hands." in said
    status, said = verify({"games": [game | {"proof": None} for game in honest]})
    assert status == 2 and "proofs=1" in said
    status, said = verify('[1]\nvariant = "NT"\n')
    assert status == 2 and "PHH" in said
