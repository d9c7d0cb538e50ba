import json
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pokerkit import HandHistory

from holecard.decoding import open_text
from holecard.errors import HolecardError
from holecard.poker.phh.history import NotReplayed, read_histories
from holecard.poker.phh.replay import replay

DEAL = "d dh p1 KsKd; d dh p2 QsQd; d dh p3 AsAd"
UNSEEN = "d dh p1 ????; d dh p2 ????; d dh p3 ????"
BOARD = "d db 2c7h9d; d db 3s; d db Jc"
HEADS_UP_TO_THE_END = "p3 f; p1 cc; p2 cc; d db 2c7h9d; p1 cc; p2 cc; d db 3s; p1 cc; p2 cc; d db Jc; p1 cc; p2 cc"


def phh(script, **changes):
    fields = {
        "variant": "'NT'",
        "antes": [0, 0, 0],
        "blinds_or_straddles": [1, 2, 0],
        "min_bet": 2,
        "starting_stacks": [100, 100, 100],
        "actions": json.dumps(script.split("; "), ensure_ascii=False),
        **changes,
    }
    return "".join(f"{name} = {value}\n" for name, value in fields.items() if value is not None)


def stacks(text):
    *_, history = read_histories(text.splitlines(True))
    result = history if isinstance(history, NotReplayed) else replay(history)
    if isinstance(result, NotReplayed):
        raise HolecardError("broken" if result.broken else "unsettled", result.reason)
    return list(result)


SHORT_ANTE = f"{DEAL}; p1 cc; p2 cc; d db 2c7h9d; p1 cbr 10; p2 f; p1 sm KsKd; p3 sm AsAd; d db 3s; d db Jc"
SHOVES = f"{DEAL}; p3 cbr 20; p1 cbr 100; p2 cc; p1 sm -; p2 sm -; p3 sm -; {BOARD}"


@pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        pytest.param(phh(SHOVES, starting_stacks=[100, 50, 20]), [110, 0, 60], id="side pot"),
        pytest.param(phh(f"{DEAL}; p1 f; p2 f", blinds_or_straddles=[1, 2, 4]), [99, 98, 103], id="straddle"),
        pytest.param(phh(f"{DEAL}; p3 cc; p1 f; p2 f", blinds_or_straddles=[1, 2, -2]), [99, 98, 103], id="post"),
        pytest.param(phh(f"{DEAL}; p3 cbr 6; p1 f; p2 f", antes=[0, 5, 0]), [99, 93, 108], id="big blind's ante"),
        pytest.param(phh(SHORT_ANTE, antes=[5] * 3, starting_stacks=[100, 100, 2]), [97, 93, 12], id="short ante"),
        pytest.param(
            phh(SHORT_ANTE, antes=[5] * 3, starting_stacks=[100, 100, 2], ante_trimming_status="true"),
            [103, 93, 6],
            id="short ante, trimmed",
        ),
        pytest.param(
            phh("d dh p1 ????; d dh p2 ????; p2 f", antes=[0, 3], blinds_or_straddles=[1, 2], starting_stacks=[50, 50]),
            [51, 49],
            id="heads-up",
        ),
        pytest.param(phh(f"{DEAL}; {HEADS_UP_TO_THE_END}; p2 sm QsQd; p1 sm"), [98, 102, 100], id="best hand mucks"),
        pytest.param(
            phh(f"{UNSEEN}; {HEADS_UP_TO_THE_END}; p1 sm ????; p2 sm 4d4h"), [98, 102, 100], id="unknown loses"
        ),
        pytest.param(phh(f"# a; {DEAL}; p3 f # slowly; ; p1   f"), [99, 101, 100], id="comments"),
        pytest.param(
            phh(f"{DEAL}; p3 cbr 0.35; p1 f; p2 f", blinds_or_straddles=[0.05, 0.1, 0], min_bet=0.1),
            [Decimal("99.95"), Decimal("99.9"), Decimal("100.15")],
            id="cents",
        ),
        pytest.param(
            phh(
                f"{DEAL}; p3 cc; p1 cbr 3; p2 cc; p3 cbr 9; p2 f; p1 sm -; p3 sm -; {BOARD}",
                starting_stacks=[3, 100, 100],
            ),
            [0, 97, 106],
            id="a raise after an all-in for less than the big blind",
        ),
    ],
)
def test_a_hand_ends_as_worked_out_and_as_in_pokerkit(text, expected):
    assert stacks(text) == expected == list(HandHistory.loads(text))[-1].stacks


def test_a_pot_in_cents_splits_to_the_cent():
    deal = "d dh p1 AsKd; d dh p2 AdKs; d dh p3 ????"
    text = phh(f"{deal}; {HEADS_UP_TO_THE_END}", antes=[0.05] * 3)
    assert stacks(text) == [Decimal("100.03"), Decimal("100.02"), Decimal("99.95")]


def test_an_unknown_stack_stays_unknown():
    assert stacks(phh(f"{DEAL}; p3 cbr 5,000; p1 f; p2 f", starting_stacks="[9, 9, inf]")) == [8, 7, Decimal("inf")]


def test_a_check_that_decides_nothing_may_be_left_out():
    for check in ("p2 cc; ", ""):
        assert stacks(phh(f"{DEAL}; p3 cc; p1 f; {check}{BOARD}", starting_stacks=[100, 100, 2])) == [99, 98, 5]


def test_a_hand_may_stop_early_if_it_records_the_stacks_at_that_point():
    assert stacks(phh(f"{DEAL}; p3 cbr 6", finishing_stacks=[99, 98, 94])) == [99, 98, 94]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    text = phh(f"{DEAL}; p3 f; p1 f", players="['Zoë', 'Bo', '']").replace("\n", line_end)
    (tmp_path / "hand.phh").write_bytes(text.encode(encoding))
    with open_text(tmp_path / "hand.phh") as lines:
        (history,) = read_histories(lines)
    assert (history.players, replay(history)) == (("Zoë", "Bo", "p3"), (99, 101, 100))


def test_cards_may_be_spelled_as_elsewhere_in_holecard():
    assert stacks(phh(f"d dh p1 10S 10D; d dh p2 Q♠,Q♦; D DH P3 ????; {HEADS_UP_TO_THE_END}")) == [98, 102, 100]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (phh(f"{DEAL}; p1 f"), "action 4, 'p1 f': p3 is to act"),
        (phh(f"{DEAL}; p3 cbr 3"), "action 4, 'p3 cbr 3': the amount must be from 4 to 100"),
        (phh(f"{DEAL}; p3 cbr 101"), "from 4 to 100"),
        (phh(f"{DEAL}; p3 cbr 47,50"), "'47,50' is not an amount"),
        (phh(f"{DEAL}; p3 cbr nan"), "'nan' is not an amount"),
        (phh(f"{DEAL}; p3 cc; p1 cc; d db 2c7h9d"), "action 6, 'd db 2c7h9d': p2 is to act"),
        (phh(f"{DEAL}; p3 f; p1 cc; p2 cc; p1 cc"), "the flop has yet to be dealt"),
        (phh(f"{DEAL}; p3 f; p1 cc; p2 cc; p1 sm KsKd"), "the flop has yet to be dealt"),
        (phh(f"{DEAL}; p3 f; p1 cc; p2 cc; d db 2c7h9d3s"), "too many cards for the flop"),
        (phh(f"{DEAL}; p3 f; p1 cc; p2 cc; d db 2c7hAs"), "As is already out"),
        (phh(f"{DEAL}; p3 f; p1 f; p2 cc"), "the betting is over"),
        (phh(f"{DEAL}; p3 f; p1 f; d db 2c7h9d"), "the hand is over"),
        (phh(f"{DEAL}; p3 cbr 16; p1 cbr 19; p2 cc; p3 cbr 60", starting_stacks=[19, 99, 99]), "does not reopen"),
        (phh(f"{DEAL}; {HEADS_UP_TO_THE_END}; p1 sm AhAc"), "p1 was dealt KsKd"),
        (phh(f"{UNSEEN}; {HEADS_UP_TO_THE_END}"), "the cards of p1 and p2 are unknown"),
        (phh(f"{DEAL}; p3 cbr 6"), "the actions end before the hand does: p1 is to act"),
        (phh("d dh p1 KsKd; p3 f"), "p2 has yet to be dealt 2 cards"),
        (phh("d dh p1 KsKdKh"), "more than 2 hole cards"),
        (phh("d dh p1 KsXx"), "not cards"),
        (phh(f"{DEAL}; p4 f"), "'p4' is not a player"),
        (phh(f"{DEAL}; p3 sd"), "has only d dh"),
        (phh(DEAL, variant="'FR'"), "'FR', fixed-limit razz, cannot be replayed"),
        (phh(DEAL, variant="'F7S'", min_bet=None), "'F7S', fixed-limit seven card stud"),
        (phh(DEAL, min_bet=None), "it has no min_bet"),
        (phh(DEAL, antes=[0, 0]), "antes must have 3 amounts"),
        (phh(DEAL, antes=[0, 0, -1]), "antes cannot be negative"),
        (phh(DEAL, starting_stacks=[100, 0, 100]), "starting_stacks must be above 0"),
        (phh(DEAL, starting_stacks=[100]), "2 to 23 players"),
        (phh(DEAL, min_bet="'2'"), "not a number"),
        (phh(DEAL, min_bet="1e999999"), "out of range"),
        (phh(DEAL, min_bet="nan"), "out of range"),
        (phh(DEAL, actions=[1]), "list of strings"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_broken_hand_is_named_with_its_action_and_its_cause(text, cause):
    good = phh(f"{DEAL}; p3 f; p1 f")
    with pytest.raises(HolecardError) as refusal:
        stacks(f"[1]\n{good}[final]\n{text}")
    assert refusal.value.message.startswith("Hand final")
    assert cause in refusal.value.message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# nothing", "no hand"),
        ("variant = NT", "line 1"),
        ("a = " + "[" * 5_000, "too deeply nested"),
        (f"[1]\n{phh(DEAL)}[2]\nvariant = NT", "Hand 2: .* line 9"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_is_not_phh_is_refused(text, cause):
    with pytest.raises(HolecardError, match=cause):
        stacks(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (phh(DEAL, variant="'FT'"), "no small_bet and no big_bet"),
        (phh(f"{DEAL}; p3 cbr 6", variant="'FT'", small_bet=2, big_bet=4), "from 4 to 4"),
        (
            phh(f"{DEAL}; p3 cbr 4; p1 cbr 6; p2 cbr 8; p3 cbr 10; p1 cbr 12", variant="'FT'", small_bet=2, big_bet=4),
            "has had all its raises",
        ),
        (phh(f"{DEAL}; p3 f", variant="'PO'"), "yet to be dealt 4 cards"),
        (phh(f"{UNSEEN.replace('?', '??')}; p3 cbr 8", variant="'PO'"), "from 4 to 7"),
        (phh("d dh p1 2s6s", variant="'NS'"), "2s is not in the deck"),
    ],
)
def test_each_variant_is_held_to_its_own_rules(text, cause):
    with pytest.raises(HolecardError, match=cause):
        stacks(text)


@pytest.mark.parametrize(
    "text",
    [
        phh(DEAL, variant="'F7S'"),
        phh(f"{DEAL}; p3 cbr 6"),
        phh(f"{UNSEEN}; {HEADS_UP_TO_THE_END}; p1 sm ????; p2 sm ????"),
        phh(f"{UNSEEN}; p3 cbr 40; p1 f; p2 cc; {BOARD}", starting_stacks="[inf, 100, inf]"),
        phh(f"{UNSEEN}; p3 cbr 40; p1 cbr 45", starting_stacks="[inf, inf, inf]"),
    ],
    ids=["variant", "cut short", "nobody shows", "unknown all-in", "unknown short all-in"],
)
def test_a_hand_that_cannot_be_settled_is_no_break_of_the_rules(text):
    with pytest.raises(HolecardError) as refusal:
        stacks(text)
    assert refusal.value.code == "unsettled"


@pytest.mark.parametrize(("shows", "winner"), [("????", 1), ("Ks??", 1), ("-", 0), ("????; p1 sm KsKd", 0)])
def test_a_hand_that_is_not_shown_cannot_beat_one_that_is(shows, winner):
    assert stacks(phh(f"{DEAL}; {HEADS_UP_TO_THE_END}; p1 sm {shows}; p2 sm QsQd"))[winner] == 102


def test_a_heading_inside_a_text_starts_no_hand():
    text = phh(f"{DEAL}; p3 f; p1 f", note='"""\n[2]\n"""') + "[1._more]\na = 1\n[_other]\nb = 2\n"
    assert [hand.name for hand in read_histories(f"[1]\n{text}".splitlines(True))] == ["1"]


STRAYS = ["p1 f", "p2 cc", "p3 cc", "p1 cbr 50", "p1 sm", "p2 sm", "p3 sm", "p2 sm ????", "d db ??", "d dh p1 ??"]


@settings(max_examples=400)
@given(
    st.sampled_from([SHOVES, SHORT_ANTE, f"{UNSEEN}; {HEADS_UP_TO_THE_END}; p1 sm 4d4h; p2 sm"]),
    st.sampled_from([[100, 50, 20], [100, 100, 2], [1, 1, 1]]),
    st.sampled_from([[0, 0, 0], [5, 5, 5], [0, 5, 0]]),
    st.lists(st.tuples(st.integers(0, 18), st.integers(0, 2), st.sampled_from(STRAYS)), max_size=3),
)
def test_a_damaged_hand_is_refused_or_keeps_every_chip(script, start, antes, edits):
    actions = script.split("; ")
    for place, length, stray in edits:
        actions[place : place + length] = [stray]
    try:
        end = stacks(phh("; ".join(actions), starting_stacks=start, antes=antes))
    except HolecardError as refusal:
        assert refusal.message.startswith("Hand 1")
    else:
        assert sum(end) == sum(start)
