from random import Random

import pytest

from holecard.poker import STAY, Category, Draw, situation


def test_a_situation_is_a_view_with_the_facts_given():
    view = situation("AS KS", "QS JS 2D", game="no-limit", pot=30, to_call=10, opponents=2)
    assert (view.cards, view.board, view.round) == (("AS", "KS"), ("QS", "JS", "2D"), "flop")
    assert (view.pot, view.to_call, view.opponents, view.behind, view.chips) == (30, 10, 2, 0, 200)
    assert (view.min_raise, view.max_raise, view.actions[-1].move) == (20, 200, "raise")
    assert (view.category, view.draws) == (Category.HIGH_CARD, {Draw.FLUSH, Draw.GUTSHOT})


def test_two_cards_are_enough():
    view = situation("7c 2♦")
    assert (view.game, view.round, view.to_call, view.opponents, view.can_raise) == ("one-chip", "preflop", 1, 1, False)
    view = situation("7C 2D", game="no-limit", to_call=0, opponents=3)
    assert (view.bet, view.pot) == (2, 8)


def test_a_situation_follows_its_variant():
    view = situation("AS KS 7D 7C", "QS JS 2D", game="omaha", pot=30, to_call=10)
    assert (view.min_raise, view.max_raise) == (20, 50)
    view = situation("AS KS", "QS JS 2D 3C", game="limit", to_call=8, opponents=2)
    assert (view.to_call, view.min_raise, view.max_raise) == (8, 12, 12)
    view = situation("KS", game="kuhn", to_call=1)
    assert (view.pot, view.to_call, view.can_raise) == (3, 1, False)
    view = situation("KS", "KH", game="leduc", pot=14, to_call=4)
    assert (view.round, view.pot, view.min_raise, view.sample_game(Random(1)).view()) == ("flop", 14, 8, view)
    view = situation("QH", game="leduc", to_call=2, behind=1)
    assert (view.position, view.to_call) == (0, 2)


def test_any_situation_adds_up_and_can_be_played_on():
    random = Random(1)
    for _ in range(500):
        opponents, chips = random.randint(1, 9), random.randint(4, 90)
        facts = {"opponents": opponents, "behind": random.randint(0, opponents), "chips": chips}
        facts["pot"] = random.randint(150, 300)
        if random.random() < 0.7:
            facts |= {"game": "no-limit", "to_call": random.choice([chips, random.randint(3, chips)])}
        view = situation("AS KS", random.choice(["", "2D 3D 4D", "2D 3D 4D 5D", "2D 3D 4D 5D 9H"]), **facts)
        assert {name: getattr(view, name) for name in facts} == facts
        assert sum(seat.paid for seat in view.seats) == view.pot
        game = view.sample_game(random).copy()
        assert game.view() == view
        while not game.done:
            game.play(STAY)
        assert sum(game.chips) == view.pot + sum(seat.chips for seat in view.seats)
        assert (len(game.record.pots), game.record.returned) == (1, None)


@pytest.mark.parametrize(
    ("facts", "reason"),
    [
        ({"cards": "AS"}, "2 cards"),
        ({"board": "2D 3D"}, "0, 3, 4 or 5 cards, not 2"),
        ({"board": "2D 3D as"}, "AS is there twice"),
        ({"to_call": 10}, "always 1"),
        ({"game": "omaha"}, 'holds 4 cards, as in "AS KS QS JS"'),
        ({"game": "short-deck", "board": "2D 6D 7D"}, "2D is not a card of Short-deck"),
        ({"game": "limit", "board": "2D 6D 7D", "to_call": 3}, "to_call cannot be 3"),
        ({"game": "kuhn", "cards": "KS", "opponents": 2}, "at most 2 players"),
        ({"opponents": 10}, "from 1 to 9"),
        ({"behind": 2}, "from 0 to 1"),
        ({"game": "no-limit", "to_call": 300}, "from 0 to 200"),
        ({"game": "no-limit", "to_call": 0, "behind": 0}, "cannot be 0"),
        ({"game": "no-limit", "board": "2D 3D 4D", "pot": 5, "to_call": 10}, "at least 14, not 5"),
    ],
)
def test_an_impossible_situation_is_refused_with_the_cause(facts, reason):
    with pytest.raises(ValueError, match=reason):
        situation(**{"cards": "AS KS", **facts})
