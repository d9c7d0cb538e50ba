"""Unless a test says otherwise, a player has 1,000 tenths and bets 100."""

import pytest

from holecard.blackjack import Blackjack, Deck, HouseRules, Player
from holecard.errors import HolecardError
from support.blackjack_rounds import casino, casino_round, refused, stacked


def chips(game):
    return [player.chips for player in game.players]


def points(game, seat=0):
    return [hand.points for hand in game.player(seat).hands]


@pytest.mark.parametrize(("hole", "result", "left"), [("7", "win", 1100), ("8", "tie", 1000), ("9", "lose", 900)])
def test_a_win_pays_even_money_a_tie_returns_the_bet_and_a_loss_is_charged_once(hole, result, left):
    game = casino_round(f"10 10 8 {hole}")
    assert chips(game) == [900]
    game.stand(0)
    game.stand_all(0)
    game.close_insurance()
    assert (game.results(), chips(game)) == ([result], [left])


@pytest.mark.parametrize(("pays", "net"), [("3:2", 165), ("6:5", 132)])
def test_a_natural_pays_to_the_tenth_of_a_chip(pays, net):
    game = casino_round("A 9 K 7", bet=110, blackjack_pays=pays)
    assert (game.phase, game.players[0].net, chips(game)) == ("done", net, [1000 + net])


def test_a_natural_beats_any_other_21():
    game = casino_round("A 5 5 K 6 6 10 10", players=2)
    game.hit(1)
    assert (game.dealer.points, game.results(), chips(game)) == (21, ["win", "tie"], [1150, 1000])


def test_a_natural_under_a_ten_ends_the_round_at_once_and_ties_a_natural():
    game = casino_round("A 8 Q K 8 A", players=2)
    assert (game.phase, game.results(), chips(game)) == ("done", ["tie", "lose"], [1000, 900])


@pytest.mark.parametrize(("hit_soft_17", "dealer"), [(False, 17), (True, 20)])
def test_the_dealer_hits_soft_17_only_if_the_table_says_so(hit_soft_17, dealer):
    game = casino_round("10 6 9 A 3", hit_soft_17=hit_soft_17)
    game.stand(0)
    assert game.dealer.points == dealer


def test_the_dealer_draws_nothing_when_no_live_hand_is_left():
    game = casino_round("A 10 10 2 K 6 6 3 K", players=3, surrender=True)
    game.hit(1)
    game.surrender(2)
    assert (game.dealer.shown, chips(game)) == (["2C", "3C"], [1150, 900, 950])


def test_insurance_is_offered_to_everyone_at_once_and_pays_two_to_one():
    game = casino_round("A 9 9 A K 9 9 Q", players=3)
    assert (game.phase, game.active, [game.moves(seat) for seat in range(3)]) == ("insurance", None, [("insure",)] * 3)
    assert refused(game, "hit", 0).code == "illegal_move"
    game.insure(2, False)
    game.insure(1)
    assert refused(game, "insure", 1).code == refused(game, "insure", 2).code == "illegal_move"
    assert refused(game, "insure", 5).code == "not_playing"
    assert (game.dealer.shown, game.dealer.natural) == (["AD", None], False)
    game.insure(0)
    assert (game.phase, chips(game)) == ("done", [1100, 1000, 900])


def test_silence_declines_insurance_and_a_stake_is_lost_without_a_natural():
    game = casino_round("10 10 A 10 10 8", players=2)
    game.insure(0)
    game.close_insurance()
    assert refused(game, "insure", 1).code == "illegal_move"
    game.stand(0)
    game.stand(1)
    assert [player.net for player in game.players] == [50, 100]


def test_a_player_who_leaves_declines_insurance_and_stands():
    game = casino_round("10 10 A 10 10 8", players=2)
    game.insure(1, False)
    game.stand_all(0)
    assert (game.phase, game.active, game.players[0].insurance) == ("playing", 1, 0)


def test_a_double_takes_exactly_one_card_for_twice_the_bet():
    game = casino_round("2 6 3 10 4 K")
    game.double(0)
    hand = game.players[0].hands[0]
    assert (hand.points, hand.doubled, hand.bet, hand.net, chips(game)) == (9, True, 200, 200, [1200])


@pytest.mark.parametrize("move", ["double", "split", "surrender"])
def test_a_double_split_or_surrender_after_a_hit_is_refused(move):
    game = casino_round("2 6 2 10 2", surrender=True)
    assert move in game.moves(0)
    game.hit(0)
    assert game.moves(0) == ("hit", "stand")
    assert refused(game, move, 0).message == f"You cannot {move} after a hit."


@pytest.mark.parametrize("move", ["double", "split"])
def test_a_double_or_split_without_the_chips_is_not_offered_and_is_refused(move):
    game = casino_round("8 6 8 10", chips=195)
    assert game.moves(0) == ("hit", "stand")
    error = refused(game, move, 0)
    assert (error.code, error.message) == ("not_enough_chips", f"A {move} takes 10 chips, and you have 9.5.")
    assert move in casino_round("8 6 8 10", chips=200).moves(0)


def test_insurance_without_the_chips_is_not_offered_and_is_refused():
    game = Blackjack([Player("Ann", 0, 149, 100), Player("Bo", 1, 150, 100)], stacked("9 9 A 9 9 5"), casino())
    assert (game.moves(0), game.moves(1)) == ((), ("insure",))
    assert refused(game, "insure", 0).code == "not_enough_chips"
    assert casino_round("9 A 9 5", chips=100).phase == "playing"


def test_a_split_hand_takes_its_second_card_when_its_turn_comes():
    game = casino_round("8 6 8 10 3 9 10 K")
    game.split(0)
    assert (points(game), game.active_hand, chips(game)) == ([11, 8], 0, [800])
    game.double(0)
    assert (points(game), game.active_hand) == ([20, 18], 1)
    game.stand(0)
    assert (chips(game), game.log) == ([1300], "0a D 0a D 0a/ 0a 0a 0b D")


def test_only_cards_of_equal_value_are_split_and_to_four_hands_at_most():
    assert refused(casino_round("9 6 10 10"), "split", 0).code == "illegal_move"
    game = casino_round("K 6 10 10 J Q K")
    for _ in range(3):
        game.split(0)
    assert points(game) == [20, 10, 10, 10]
    assert refused(game, "split", 0).message == "You cannot split to more than 4 hands."


def test_split_aces_get_one_card_each_are_not_split_again_and_their_21_pays_even_money():
    game = casino_round("A 10 A 9 K A")
    game.split(0)
    assert (game.phase, points(game)) == ("done", [21, 12])
    assert [(hand.natural, hand.net) for hand in game.players[0].hands] == [(False, 100), (False, -100)]


def test_a_split_ten_that_draws_an_ace_is_no_natural():
    game = casino_round("10 5 10 6 A A K")
    game.split(0)
    assert game.results() == ["tie", "tie"]


def test_a_table_may_forbid_doubling_after_a_split():
    game = casino_round("8 6 8 10 3", double_after_split=False)
    game.split(0)
    assert game.moves(0) == ("hit", "stand")
    assert refused(game, "double", 0).code == "illegal_move"


def test_surrender_needs_the_option_and_is_only_the_first_decision():
    assert refused(casino_round("10 10 6 9"), "surrender", 0).message == "This table does not offer surrender."
    game = casino_round("8 10 8 9 7", surrender=True)
    game.split(0)
    assert refused(game, "surrender", 0).code == "illegal_move"


def test_the_split_hands_of_a_player_who_leaves_get_their_second_cards_and_stand():
    game = casino_round("8 5 6 8 5 10 2 3", players=2)
    game.split(0)
    game.stand_all(0)
    assert (points(game), game.active) == ([10, 11], 1)


@pytest.mark.parametrize(
    ("bet", "code"),
    [(90, "bad_bet"), (5010, "bad_bet"), (105, "bad_bet"), (100.0, "bad_bet"), (1010, "not_enough_chips")],
)
def test_one_bad_bet_refuses_the_deal_before_anyone_pays(bet, code):
    players, deck = [Player("Ann", 0, 1000, 100), Player("Bo", 1, 1000, bet)], Deck()
    with pytest.raises(HolecardError) as error:
        Blackjack(players, deck, casino())
    assert (error.value.code, [player.chips for player in players], deck.drawn) == (code, [1000, 1000], 0)


def test_a_shoe_is_retired_once_its_share_is_dealt():
    shoe = Deck(decks=6)
    while not casino().retires(shoe):
        shoe.draw()
    assert shoe.drawn == 234


def test_a_shoe_that_runs_out_in_a_round_of_many_splits_goes_on_with_the_discards():
    shoe = stacked("2 3 4 5 6 7 9 A " * 4 + "8 8 8 K 8 K K K Q Q Q Q J J J J 10 10 10 10", decks=1)
    discards = {shoe.draw() for _ in range(32)}
    game = Blackjack(6, shoe, casino(decks=1))
    while game.phase != "done":
        game.play(game.active, "split" if "split" in game.moves(game.active) else "stand")
    table = [card for player in [*game.players, game.dealer] for hand in player.hands for card in hand.cards]
    assert len(set(table)) == len(table) > 20 and len(discards.intersection(table)) == len(table) - 20
    assert casino(decks=1, penetration=100).retires(shoe)
    with pytest.raises(HolecardError, match="ran out in an earlier round"):
        Blackjack(1, shoe, casino(decks=1))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rules": "vegas"}, """'rules' must be "classic" or "casino", not 'vegas'."""),
        ({"blackjack_pays": "2:1"}, """'blackjack_pays' must be "3:2" or "6:5", not '2:1'."""),
        ({"decks": 9}, "'decks' must be a whole number from 1 to 8, not 9."),
        ({"decks": True}, "'decks' must be a whole number from 1 to 8, not True."),
        ({"penetration": 0.75}, "'penetration' must be a whole number from 0 to 100, not 0.75."),
        ({"min_bet": 0}, "'min_bet' must be a whole number from 1 to 1,000,000, not 0."),
        ({"max_bet": 5}, "'max_bet' must be at least 'min_bet' (10), not 5."),
        ({"chips": 5}, "'chips' must be at least 'min_bet' (10), not 5."),
        ({"surrender": "no"}, "'surrender' must be true or false, not 'no'."),
    ],
)
def test_a_bad_option_is_refused_by_name(options, message):
    with pytest.raises(HolecardError) as error:
        HouseRules(**options)
    assert error.value.message == message
