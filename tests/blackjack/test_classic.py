import pytest

import holecard.blackjack
from holecard.blackjack import Blackjack, Dealer, Deck, HouseRules, Player
from holecard.errors import HolecardError
from support.blackjack_rounds import classic_round, refused, stacked


def test_the_public_names_are_these():
    assert holecard.blackjack.__all__ == ["Blackjack", "Card", "Dealer", "Deck", "HouseRules", "Player", "main"]
    assert issubclass(Dealer, Player)


@pytest.mark.parametrize(
    ("ranks", "points", "soft"),
    [
        ("5 A A 5", 12, False),
        ("A A A 6", 19, True),
        ("A A A A 7", 21, True),
        ("A K", 21, True),
        ("K Q A", 21, False),
        ("A 5 10 A", 17, False),
        ("J Q 2", 22, False),
    ],
)
def test_an_ace_counts_eleven_where_that_fits(ranks, points, soft):
    player = Player()
    for rank in ranks.split():
        player.take(rank + "s")
    assert (player.points, player.soft) == (points, soft)


def test_the_deal_goes_twice_round_the_seats_in_order_with_the_dealer_last():
    game = Blackjack([Player("Bo", 4), Player("Ann", 1)], Deck("7S 4H 10D 5D JC 9C"))
    assert [(player.name, player.cards) for player in game.players] == [("Ann", ["7S", "5D"]), ("Bo", ["4H", "JC"])]
    assert (game.active, game.moves(1), game.moves(4), game.moves(0)) == (1, ("hit", "stand"), (), ())
    assert game.log == "1a 4a D 1a 4a D"


def test_the_hole_card_is_in_nothing_that_the_dealer_shows_until_the_last_player_has_finished():
    game = Blackjack(2, Deck("7S 4H 10D 5D JC AC"))
    game.stand(0)
    dealer = game.dealer
    assert (dealer.shown, dealer.cards, dealer.points, dealer.soft) == (["10D", None], ["10D"], 10, False)
    assert "AC" not in str(dealer) and game.results() == [None, None]
    game.stand(1)
    assert (dealer.shown, dealer.points) == (["10D", "AC"], 21)


@pytest.mark.parametrize(("ranks", "points"), [("A 9", 20), ("5 7 A 5", 18), ("A 6", 17), ("10 6 A", 17)])
def test_the_dealer_hits_below_17_and_stands_on_every_17(ranks, points):
    up, rest = ranks.split(" ", 1)
    game = Blackjack(1, stacked(f"K {up} Q {rest}"), HouseRules(hit_soft_17=True))
    game.stand(0)
    assert (game.dealer.points, len(game.dealer.cards)) == (points, len(ranks.split()))


def test_a_bust_player_loses_even_when_the_dealer_goes_on_to_bust():
    game = classic_round("10 6 6 10 K K")
    game.hit(0)
    assert (game.dealer.points, game.results()) == (26, ["lose"])


def test_a_bust_dealer_loses_to_everyone_still_standing():
    game = classic_round("2 6 2 10 K")
    game.stand(0)
    assert game.results() == ["win"]


def test_more_points_win_fewer_lose_and_equal_tie():
    game = classic_round("10 10 10 K 9 8 7 8", players=3)
    for seat in range(3):
        game.stand(seat)
    assert game.results() == ["win", "tie", "lose"]


def test_21_ends_a_turn_by_itself():
    game = classic_round("A 5 5 9 K 6 6 9 10", players=3)
    assert game.active == 1
    game.hit(1)
    assert game.active == 2


def test_a_two_card_21_is_just_21_for_player_and_dealer():
    assert classic_round("A 5 K 6 10").results() == ["tie"]
    game = classic_round("5 A 6 K 10")
    assert game.phase == "playing"
    game.hit(0)
    assert game.results() == ["tie"]


def test_a_move_out_of_turn_names_whose_turn_it_is():
    game = Blackjack([Player("Bo", 0), Player("Ann", 1)], stacked("2 3 4 5 6 7"))
    for seat in (1, 5):
        assert refused(game, "hit", seat).to_dict() == {"code": "not_your_turn", "message": "It is Bo's turn."}


@pytest.mark.parametrize("move", ["double", "split", "surrender", "insure"])
def test_classic_rules_allow_only_hit_and_stand(move):
    assert refused(classic_round("8 A 8 7"), move, 0).code == "illegal_move"


def test_a_word_that_is_no_move_is_refused():
    assert refused(classic_round("8 A 8 7"), "play", 0, "fold").message == "'fold' is not a move."


def test_no_move_is_taken_once_the_round_is_over():
    assert refused(classic_round("A 10 K 7"), "hit", 0).message == "The round is over."


def test_the_hand_of_a_player_who_leaves_out_of_turn_is_passed_over():
    game = classic_round("2 3 4 5 6 7 8 9", players=3)
    game.stand_all(1)
    assert game.active == 0
    game.stand_all(0)
    assert game.active == 2


@pytest.mark.parametrize("players", [0, 7, -1, 2.5, True, "2", [], [Player(), Player()], [Player(seat=6)]])
def test_a_round_takes_one_to_six_players_in_seats_of_their_own(players):
    with pytest.raises(HolecardError, match="1 to 6 players"):
        Blackjack(players)


def test_classic_rules_play_one_deck_and_retire_it_after_every_round():
    rules = HouseRules(decks=8)
    game = Blackjack(1, rules=rules)
    assert game.deck.decks == 1 and rules.retires(game.deck)
