import signal
import subprocess

import pytest

from support.machine import HOLECARD, holecard

DECK = "7S 4H 10D 5D JC 9C 8H 9S"
TRANSCRIPT = """\
Enter number of players: 2
Player 1: 7S 5D - 12 points
Player 2: 4H JC - 14 points
Dealer: 10D
Player 1, do you want to hit? [y / n]: y
Player 1: 7S 5D 8H - 20 points
Player 1, do you want to hit? [y / n]: n
Player 2, do you want to hit? [y / n]: y
Player 2: 4H JC 9S - 23 points
Dealer: 10D 9C - 19 points
Player 1 wins
Player 2 loses
""".splitlines()


def lines(*arguments, stdin):
    done = holecard("blackjack", *arguments, stdin=stdin)
    assert (done.returncode, done.stderr) == (0, "")
    return [line for line in done.stdout.splitlines() if line]


def test_the_game_prints_its_transcript_line_for_line():
    assert lines("--deck", DECK, stdin="2\ny\nn\ny\n") == TRANSCRIPT


def test_an_answer_that_is_not_understood_is_asked_again():
    shown = lines("--deck", DECK, stdin="0\n7\ntwo\n\n²\n 2 \nmaybe\x1b[2J\n\n YES \r\nNo\nY\n")
    assert shown.count("Please enter a number from 1 to 6.") == 5
    assert shown.count("Please answer y or n.") == 2
    assert shown[-4:] == TRANSCRIPT[-4:] and "\x1b" not in "".join(shown)


def test_bytes_that_are_no_text_are_asked_again_and_lose_no_later_answer():
    command = [*HOLECARD, "blackjack", "--deck", DECK]
    done = subprocess.run(
        command, input=b"\xff\xfe\n2\ny\nn\ny\n", capture_output=True, env={"PYTHONIOENCODING": "utf-8"}
    )
    assert done.stdout.decode().splitlines()[-2:] == TRANSCRIPT[-2:]


def test_a_21_is_not_asked_and_a_tie_is_called():
    assert lines("--deck", "a♠, 5h, td, 6c, kc", stdin="1\n")[1:] == [
        "Player 1: AS 10D - 21 points",
        "Dealer: 5H",
        "Dealer: 5H 6C KC - 21 points",
        "Player 1 ties",
    ]


def test_a_seed_repeats_a_game():
    first, again, other = (lines("--seed", seed, stdin="6\n" + "n\n" * 6) for seed in (7, 7, 8))
    assert first == again != other


def test_end_of_input_leaves_quietly_and_shows_no_hole_card():
    assert lines("--deck", DECK, stdin="2\n")[-2:] == ["Dealer: 10D", "Player 1, do you want to hit? [y / n]: "]


def test_ctrl_c_leaves_quietly():
    with subprocess.Popen(
        [*HOLECARD, "blackjack"],
        **dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE),
        # A test run in the background ignores the signal, and its children would inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as game:
        assert game.stdout.read(24) == b"Enter number of players:"
        game.send_signal(signal.SIGINT)
        assert (game.communicate(timeout=120)[1], game.returncode) == (b"", 0)


@pytest.mark.parametrize(("deck", "cause"), [("7S 1X", "'1X' is not a card"), ("7S 7s", "7S is named more often")])
def test_a_bad_deck_is_one_line_and_status_2(deck, cause):
    done = holecard("blackjack", "--deck", deck)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1) and cause in done.stderr
