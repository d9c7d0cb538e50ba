import copy
import pickle
from collections import Counter

import pytest

from holecard.cards import CARDS, Card, Deck, parse_cards
from holecard.errors import HolecardError


@pytest.mark.parametrize("written", ["10D", "TD", "td", "10d", "t♦", " 10♦\ufe0f "])
def test_every_spelling_of_a_card_is_the_same_card(written):
    card = Card(written)
    assert card is Card("10", "D")
    assert (card, card.rank, card.suit, type(card.text)) == ("10D", 10, "D", str)


@pytest.mark.parametrize("written", ["", "1S", "11S", "7", "S", "7X", "S7", "7S8S", None, 7])
def test_what_is_no_card_is_refused_by_name(written):
    with pytest.raises(HolecardError, match=f"'{written}' is not a card"):
        Card(written)


def test_cards_are_read_with_commas_or_spaces_between():
    assert parse_cards("7s,10♦  jc,\nAh") == parse_cards(["7S", "TD", "JC", "AH"]) == ["7S", "10D", "JC", "AH"]


def test_cards_sort_by_rank_and_not_by_spelling():
    assert sorted(parse_cards("AS 10D 2H KC 2C")) == ["2C", "2H", "10D", "KC", "AS"]
    assert Card("9S") <= Card("10C") <= Card("10C") and Card("AC") > Card("KS") >= Card("KS")


def test_a_card_cannot_be_changed_and_survives_copying():
    card = Card("AS")
    with pytest.raises(AttributeError):
        card.rank = 2
    with pytest.raises(AttributeError):
        del card.rank
    assert pickle.loads(pickle.dumps(card)) is copy.deepcopy(card) is card


@pytest.mark.parametrize("decks", [1, 8])
def test_a_deck_deals_each_card_once_and_is_then_empty(decks):
    deck = Deck("AS 2C", decks=decks)
    listed = list(deck)
    drawn = [deck.draw() for _ in range(len(deck))]
    assert drawn == listed and drawn[:2] == ["AS", "2C"]
    assert Counter(drawn) == dict.fromkeys(CARDS, decks)
    with pytest.raises(HolecardError, match="no cards left"):
        deck.draw()


def test_only_a_seed_repeats_a_shuffle():
    assert list(Deck(seed=0)) == list(Deck(seed=0)) != list(Deck(seed=1))
    assert list(Deck()) != list(Deck())


def test_a_deck_cannot_be_stacked_with_cards_that_it_lacks():
    with pytest.raises(HolecardError, match="AS is named more often"):
        Deck("AS KD as")
    assert list(Deck("AS as", decks=2))[:2] == ["AS", "AS"]


@pytest.mark.parametrize("decks", [0, 9, 1.5, "2"])
def test_a_shoe_holds_one_to_eight_decks(decks):
    with pytest.raises(HolecardError, match="1 to 8 decks"):
        Deck(decks=decks)


def test_a_deck_that_runs_out_in_a_round_shuffles_the_discards_and_then_opens_a_fresh_deck():
    deck = Deck(seed=1)
    discards = [deck.draw() for _ in range(30)]
    drawn = [deck.draw_in_round(30) for _ in range(22 + 30 + 52)]
    assert sorted(drawn[22:52]) == sorted(discards) and drawn[22:52] != discards
    assert sorted(drawn[52:]) == list(CARDS)


def test_with_no_discards_a_fresh_deck_is_opened():
    deck = Deck(seed=1)
    drawn = [deck.draw_in_round(0) for _ in range(104)]
    assert sorted(drawn[52:]) == list(CARDS)
