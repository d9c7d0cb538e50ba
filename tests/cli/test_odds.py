import json

import pytest

from holecard.blackjack import Blackjack, Deck, HouseRules
from holecard.blackjack.coach import advise, situation
from holecard.cli.main import run
from support.blackjack_rounds import casino
from support.machine import holecard


@pytest.fixture
def odds(capsys):
    def returns(*arguments):
        assert run(["odds", *arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return returns


def test_the_real_command_gives_a_published_row():
    done = holecard("odds", "6 5", "A", "--decks", 2, "--h17", "--json")
    assert json.loads(done.stdout) == pytest.approx({"stand": -0.587564, "hit": 0.121079, "double": 0.16665}, abs=2e-6)


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        ([], casino()),
        (["--classic"], HouseRules()),
        (["--decks", "8", "--no-das", "--surrender"], casino(decks=8, double_after_split=False, surrender=True)),
    ],
)
def test_the_console_gives_the_figures_of_the_coach_at_a_table(odds, flags, rules):
    game = Blackjack(1, Deck("8S KD 8H 5C", decks=rules.shoe_decks), rules)
    assert odds("8 8", "10", *flags) == advise(situation(game, 0)).returns


def test_suits_are_optional_and_every_ten_value_is_alike(odds):
    assert odds("10 6", "10") == odds("k♠,6h", "T") == odds(" 6, q ", "JD")


@pytest.mark.parametrize(
    ("typed", "cards"),
    [("A7", "A 7"), ("a-7", "A 7"), ("88", "8 8"), ("106", "10 6"), ("AsTd", "A 10"), ("A♠7♥", "A 7")],
)
def test_cards_need_no_space_between_them(odds, typed, cards):
    assert odds(typed, "4") == odds(cards, "4")


@pytest.mark.parametrize(
    ("total", "cards", "kind"),
    [("16", "10 6", "hard 16"), ("11", "6 5", "hard 11"), ("Hard 9", "5 4", "hard 9"), ("s18", "A 7", "soft 18")],
)
def test_a_total_gives_the_figures_of_a_typical_hand_and_says_which(odds, capsys, total, cards, kind):
    assert odds(total, "10") == odds(cards, "10")
    run(["odds", total, "10"])
    assert capsys.readouterr().out.startswith(f"Taking {cards} as a typical {kind}.\n")


def test_only_moves_that_the_hand_allows_are_listed(odds):
    assert list(odds("10 2 4", "10")) == ["hit", "stand"]
    assert list(odds("7 7 7", "10")) == ["stand"]
    assert odds("A K", "10") == {"stand": 1.5}


def test_the_table_puts_the_best_move_first(capsys):
    run(["odds", "A 7", "A", "--decks", "1"])
    assert capsys.readouterr().out.splitlines() == [
        "A 7 (soft 18) against A: 1 deck, dealer stands on soft 17",
        "  stand     -0.101015  best",
        "  hit       -0.108386",
        "  double    -0.357778",
        "A hit goes bust 0.0% of the time.",
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["30", "10"], "'30' is not a card"),
        (["soft 9", "10"], "A soft total is from 12 to 21"),
        (["10 6", "1"], "'1' is not a card"),
        (["10", "6"], "two cards or more"),
        (["10 6", "9 9"], "one card"),
        (["10 6", ""], "one card"),
        (["10 6 K", "9"], "bust already, with 26"),
        (["A A AS A", "A", "--decks", "1"], "A is named 5 times, and the shoe holds 4"),
        (["AS 2", "as", "--decks", "1"], "AS is named 2 times, and the shoe holds 1"),
        (["10 6", "9", "--decks", "0"], "from 1 to 8"),
        (["10 6", "9", "--classic", "--h17"], "--classic fixes the rules"),
    ],
)
def test_a_bad_question_is_one_line_that_names_the_cause(capsys, arguments, cause):
    assert run(["odds", *arguments]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1) and cause in error
