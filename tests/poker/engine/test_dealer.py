from collections import Counter

import pytest

from holecard.cards import CARDS, Deck
from holecard.errors import HolecardError
from holecard.poker import Dealer
from holecard.poker.engine.shuffle import SEED_OF_SEAT, shuffle
from holecard.poker.variants import PRESETS


def test_the_four_rounds_are_two_cards_each_then_three_one_and_one():
    deals = list(Dealer(2, Deck("AS AD 7S 2D 3C 4C 5C 6C 9H")))
    assert [(name, len(board)) for name, _, board in deals] == [("preflop", 0), ("flop", 3), ("turn", 4), ("river", 5)]
    _, holes, board = deals[-1]
    assert holes == (("AS", "AD"), ("7S", "2D"))
    assert board == ("3C", "4C", "5C", "6C", "9H")


def test_without_a_deck_each_game_is_shuffled_afresh():
    assert list(Dealer(10)) != list(Dealer(10))


@pytest.mark.parametrize(
    ("players", "deck", "cause"), [(1, None, "not 1"), (11, None, "not 11"), (3, CARDS[:10], "11")]
)
def test_a_deal_that_cannot_be_made_is_refused(players, deck, cause):
    with pytest.raises(HolecardError, match=cause):
        Dealer(players, deck)


@pytest.mark.parametrize("players", range(2, 11))
def test_no_card_is_dealt_twice(players):
    for number in range(300):
        *_, (_, holes, board) = Dealer(players, shuffle(7, number, players, PRESETS["no-limit"])[0])
        assert len({*sum(holes, ()), *board}) == 2 * players + 5


def test_every_card_is_as_likely_in_every_place(long_run):
    games = 520_000 if long_run else 26_000
    counts = Counter(
        pair for number in range(games) for pair in enumerate(shuffle(7, number, 10, PRESETS["no-limit"])[0])
    )
    expected = games / 52
    chi_square = sum((counts[place, card] - expected) ** 2 / expected for place in range(25) for card in CARDS)
    freedom = 25 * 51
    assert abs(chi_square - freedom) < 4 * (2 * freedom) ** 0.5


def test_each_seed_game_and_seat_has_its_own_generator():
    texts = [shuffle(seed, number, 6, PRESETS["no-limit"])[1] for seed in (1, 11) for number in (1, 11)]
    assert len({text[cut] for text in texts for cut in SEED_OF_SEAT}) == 40


def test_the_top_of_a_deck_is_the_same_for_any_number_of_players():
    for number in range(1, 200):
        cards, seeds = shuffle(7, number, 10, PRESETS["no-limit"])
        assert all(
            shuffle(7, number, players, PRESETS["no-limit"]) == (cards[: 2 * players + 5], seeds)
            for players in range(2, 10)
        )
