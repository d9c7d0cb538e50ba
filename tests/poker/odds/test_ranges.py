import pytest

from holecard.cards import parse_cards
from holecard.poker import situation
from holecard.poker.odds import chances
from holecard.poker.odds.ranges import read_range


@pytest.mark.parametrize(
    ("text", "count"),
    [("QQ", 6), ("QQ+", 18), ("AKs", 4), ("AKo", 12), ("AK", 16), ("QQ+, AKs", 22), ("AsKs, AKs", 4), ("any", 1326)],
)
def test_a_range_has_the_usual_number_of_hands(text, count):
    assert len(read_range(text)) == count


@pytest.mark.parametrize(
    ("text", "spelled_out"),
    [
        ("ATs+", "ATs AJs AQs AKs"),
        ("55-22", "22 33 44 55"),
        ("A2s - A4s", "A2s,A3s,A4s"),
        ("T9s-87s", "T9s 98s 87s"),
        ("kq+; 1010", "KQ TT"),
        ("KA", "AK"),
        ("A♠K♠", "KsAs"),
    ],
)
def test_short_forms_mean_what_players_expect(text, spelled_out):
    assert read_range(text) == read_range(spelled_out)


@pytest.mark.parametrize("text", ["", "A", "QQs", "AsAs", "AK-Q2", "AKs-AQo", "22-AK", "top 10%", ["AA"]])
def test_anything_else_is_refused(text):
    with pytest.raises(ValueError, match="range"):
        situation("2C 3D").equity(against=text)


def test_kings_against_aces_have_the_known_equity():
    assert situation("KS KH").equity(samples=20_000, against="AA") == pytest.approx(0.181, abs=0.01)


def test_the_river_is_exact_and_leaves_out_the_cards_in_sight():
    # Of the 6 + 1 + 3 hands left, kings lose to three queens and to aces, and tie with the last two kings.
    assert situation("KS KH", "QD 7C 4H 2S 9D").equity(against="QQ+") == pytest.approx(0.5 / 10)


def test_a_sample_agrees_with_every_runout():
    own, theirs, board = map(parse_cards, ("AS KS", "QH QD", "QS JS 2D"))
    sampled = situation(own, board).equity(samples=20_000, against="QhQd")
    assert sampled == pytest.approx(chances([own, theirs], board)[0], abs=0.01)


def test_any_two_cards_are_the_same_as_no_range():
    view = situation("AS 9D", "9S 4C 2D", opponents=3)
    assert view.equity(samples=10_000, against="any") == pytest.approx(view.equity(samples=10_000), abs=0.02)


def test_a_range_too_small_for_the_table_says_what_to_do():
    with pytest.raises(ValueError, match=r"too few hands for 3 opponents\. Widen it, or pass opponents=1"):
        situation("2C 3D", opponents=3).equity(samples=10, against="AA")
