import msgspec
import pytest

from holecard.cards import Deck, parse_cards
from holecard.rooms.holdem.nights.review import all_in_luck, review
from holecard.rooms.holdem.stored_hands import find_hand
from support.holdem import plain


def played(holdem, stack, cards, *moves, names=("Ann", "Bo")):
    stack(cards)
    holdem.dealt(*names)[0].ok("pause")
    holdem.play(*moves)
    holdem.play_out()
    return find_hand(holdem.archive().history, 1)


@pytest.mark.slow
def test_luck_is_the_win_less_its_chance_and_averages_zero_over_every_river(holdem, stack):
    known = "AS AH KD KC 2C 7D 9H JS"
    rivers = [card.text for card in Deck() if card not in parse_cards(known)]
    luck = {river: all_in_luck(played(holdem, stack, f"{known} {river}", *["stay"] * 4, 198)) for river in rivers}
    assert luck["KS"] == pytest.approx({0: 400 * 42 / 44, 1: -400 * 42 / 44})
    assert sum(each[0] for each in luck.values()) == pytest.approx(0, abs=1e-6)


def test_folded_cards_change_no_figure(holdem, stack):
    """In the second deal the player who folds holds both kings that could save Cy."""
    reviews = []
    for folded in ("3D 4D", "KS KH"):
        hand = played(holdem, stack, f"AS AH KD KC {folded} 2C 7D 9H JS 5C", "fold", 200, names=("Ann", "Bo", "Cy"))
        reviews.append(plain(review([msgspec.json.encode(hand)], None)))
    assert reviews[0]["players"] == reviews[1]["players"]
    assert [one["all_ins"] for one in reviews[0]["players"].values()] == [1, 1, 0]
    assert reviews[1]["pots"][0]["seats"][0]["cards"] == [None, None]


@pytest.mark.parametrize("holes", ["AS AH KD KC", "KD KC AS AH"])
def test_a_showdown_without_an_early_all_in_has_no_luck(holdem, stack, holes):
    assert all_in_luck(played(holdem, stack, f"{holes} 2C 7D 9H JS 5C", *["stay"] * 6, 198)) == {}
    assert all_in_luck(played(holdem, stack, f"{holes} 2C 7D 9H JS 5C")) == {}


def test_each_side_pot_is_weighed_among_its_own_players(holdem, stack):
    stack("AS AH KD KC QD QC 2C 7D 9H JS KS")
    ann, *_ = holdem.seated("Ann", "Bo", "Cy")
    ann.ok("correct", seat=1, chips=50)
    ann.ok("deal")
    holdem.play(*["stay"] * 8, 198)
    holdem.play_out()
    hand = find_hand(holdem.archive().history, 1)
    assert [pot.chips for pot in hand.record.pots] == [150, 300]
    # Checked to the turn. Bo's aces are all in for the main pot, and Ann needs a queen.
    main, side = {0: -2 / 42, 1: -38 / 42, 2: 40 / 42}, {0: -2 / 44, 1: 0, 2: 2 / 44}
    assert all_in_luck(hand) == pytest.approx({seat: 150 * main[seat] + 300 * side[seat] for seat in main})
