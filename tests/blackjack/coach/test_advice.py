import subprocess
import sys
from itertools import permutations
from random import Random
from statistics import fmean

import msgspec
import pytest

from holecard.blackjack import Blackjack, Deck, HouseRules
from holecard.blackjack.coach import Situation, advise, situation
from holecard.blackjack.coach.question import from_fresh_shoe, full_shoe
from holecard.blackjack.coach.returns import Returns
from holecard.blackjack.coach.unseen import pack
from holecard.blackjack.hand import VALUES
from holecard.cards import LETTERS, parse_cards
from holecard.errors import HolecardError
from holecard.fairness import SavedShoe, Shoe
from support.blackjack_rounds import casino, casino_round, move_at_random
from support.blackjack_search import Search, less, points


@pytest.mark.slow
@pytest.mark.parametrize("rules", [HouseRules(), casino(), casino(hit_soft_17=True)], ids=["classic", "S17", "H17"])
def test_stand_hit_double_and_the_chance_of_a_bust_equal_a_plain_search_of_a_part_dealt_shoe(rules, long_run):
    random = Random(1)
    for up in [*range(1, 11), 1, 10] * (20 if long_run else 2):
        unseen = (*(random.randint(0, 3) for _ in range(9)), random.randint(6, 10))
        hand = random.choice([(2, 3), (4, 6), (1, 5), (1, 7), (2, 10), (6, 10), (8, 10), (1, 1, 4), (2, 5, 9)])
        advice = advise(Situation(rules, hand, up, ("hit", "stand", "double"), (unseen,)))
        search = Search(up, rules)
        assert advice.returns == pytest.approx(search.alone(hand, unseen), abs=1e-12)
        assert advice.bust == pytest.approx(sum(odds for card, odds in search.draws(unseen) if sum(hand) + card > 21))


def letters(cards):
    return "".join(LETTERS[card.id] for card in cards)


@pytest.mark.parametrize(("up", "left"), [("4C", "2D AD 5D"), ("KC", "2D AD 3D"), ("2C", "3D"), ("2C", "AD 2D 3D 4D")])
@pytest.mark.parametrize("move", ["stand", "double"])
def test_when_the_shoe_runs_out_the_return_is_the_engines_mean_over_every_order_of_the_cards(up, left, move):
    discards, rules = parse_cards("10H 9H 6H 4H AH"), casino(decks=1)
    nets, situations = [], set()
    for hole, *rest in permutations(parse_cards(left)):
        for refill in permutations(discards):
            order = letters([*discards, *parse_cards(f"6S {up} 5S"), hole, *rest])
            shoe = Shoe.restore(SavedShoe("", 1, order, len(discards), 0))
            shoe._shuffled = lambda _, refill=refill: letters(refill)
            game = Blackjack(1, shoe, rules)
            if game.phase == "playing":
                situations.add(situation(game, 0))
                game.play(0, move)
                nets.append(game.players[0].net / game.players[0].bet)
    (only,) = situations
    assert advise(only).returns[move] == pytest.approx(fmean(nets), abs=1e-12)


def test_the_unseen_cards_are_those_that_a_player_could_count_through_splits_and_refills():
    def counts(cards):
        return tuple([VALUES[card] for card in cards].count(value) for value in range(1, 11))

    random, rules, met = Random(2), casino(decks=1, penetration=100), set()
    for seed in range(60):
        shoe, discards = Deck(seed=seed), []
        while not rules.retires(shoe):
            game = Blackjack(random.randint(1, 6), shoe, rules)
            while True:
                table = [
                    card for player in [*game.players, game.dealer] for hand in player.hands for card in hand.cards
                ]
                if game.phase == "done":
                    break
                if game.active is not None:
                    if not shoe.refills:
                        uncounted = set(Deck()).difference(discards, table)
                        case, stacks = "no refill", [uncounted, discards]
                    elif game.dealer.hole in discards:
                        case, stacks = "refilled in the deal", [set(discards).difference(table)]
                    else:
                        case, stacks = "refilled in play", [set(Deck()).difference(discards, table), shoe]
                    asked = situation(game, game.active)
                    assert asked.unseen == tuple(counts(stack) for stack in stacks if stack)
                    if len(shoe) < 4 or shoe.refills:
                        assert all(abs(worth) <= 8 for worth in advise(asked).returns.values())
                    met.add(case)
                move_at_random(game, random)
            discards += table
    assert len(met) == 3


def test_a_situation_is_the_same_whatever_the_hole_card_and_the_order_of_the_shoe():
    games = [
        Blackjack(1, Deck(f"9S KH 7D {hole}", decks=6, seed=seed), casino()) for seed, hole in enumerate(["2C", "QC"])
    ]
    first, second = (situation(game, 0) for game in games)
    assert first == second == from_fresh_shoe((9, 7), 10, casino())
    assert msgspec.json.decode(msgspec.json.encode(first), type=Situation) == first


def test_only_a_seat_with_a_decision_is_advised():
    with pytest.raises(HolecardError, match="It is Player 1's turn"):
        situation(casino_round("2 3 4 5 6 7", players=2), 1)


def test_only_legal_moves_are_advised_and_a_mistake_costs_the_difference():
    advice = advise(situation(casino_round("10 10 6 9", chips=100, surrender=True), 0))
    assert (list(advice.returns), advice.best) == (["hit", "stand", "surrender"], "surrender")
    assert (advice.cost("surrender"), advice.cost("stand")) == (0, -0.5 - advice.returns["stand"])


def test_insurance_is_worth_taking_only_when_over_a_third_of_the_unseen_cards_are_tens():
    fresh = advise(situation(Blackjack(1, Deck("9S AH 7D"), casino(decks=1)), 0))
    assert (fresh.best, fresh.bust) == ("decline", None)
    assert fresh.returns == pytest.approx({"decline": 0, "insure": 16 / 49 - 33 / 49 / 2})
    rich = advise(situation(Blackjack(2, Deck("9S 2C AH 7D 3C"), casino(decks=1)), 1))
    assert rich.best == "insure"


SMALL_SHOE = (1, 0, 0, 0, 0, 3, 0, 5, 0, 14)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("card", "up", "das"), [(8, 10, True), (6, 6, True), (1, 1, True), (3, 5, True), (3, 5, False), (10, 6, True)]
)
def test_a_split_is_worth_exactly_what_its_stated_way_of_playing_returns_and_no_more_than_perfect_play(card, up, das):
    rules = casino(double_after_split=das)
    search = Search(up, rules)
    played = [search.split(card, (card,), 1, (), SMALL_SHOE, limit, SMALL_SHOE) for limit in (2, 3, 4)]
    for hands in (3, 2, 1):
        worth = advise(Situation(rules, (card, card), up, ("split",), (SMALL_SHOE,), hands)).returns["split"]
        assert worth == pytest.approx(max(played[: 4 - hands]), abs=1e-12)
    perfect = search.split(card, (card,), 1, (), SMALL_SHOE, 4)
    print(f"{card} {card} against {up}, from {sum(SMALL_SHOE)} cards: {perfect - worth:.6f}")
    assert worth <= perfect + 1e-12


class QuickSearch(Search):
    """Takes the return of standing from the coach, which is checked above, and so can search a whole deck."""

    def __init__(self, up, rules):
        super().__init__(up, rules)
        self.returns = Returns(up, rules)

    def showdown(self, mine, unseen):
        packed = pack([unseen])
        return self.returns.stand(packed, mine, ace=False) / self.returns.no_natural(packed)


@pytest.mark.timeout(7200)
def test_from_one_deck_watching_the_other_hand_gains_little_on_the_coachs_figure_for_a_split(long_run):
    rules = casino(decks=1)
    splits = [(9, 2), (9, 6), (9, 9), (8, 2), (8, 6)] if long_run else []
    for card, up in [(1, 10), *splits]:
        no_resplit = msgspec.structs.replace(from_fresh_shoe((card, card), up, rules), hands=3)
        perfect = QuickSearch(up, rules).split(card, (card,), 1, (), no_resplit.unseen[0], 2)
        gain = perfect - advise(no_resplit).returns["split"]
        print(f"{card} {card} against {up}: {gain:.6f}")
        assert -1e-12 < gain < 0.002


def test_a_split_counts_on_no_more_bets_than_the_player_has():
    def worth(chips, **options):
        return advise(situation(casino_round("8 6 8 10", chips=chips, **options), 0)).returns["split"]

    assert worth(200) == worth(200, double_after_split=False) < worth(300) < worth(400) == worth(5000)


def test_under_classic_rules_a_dealers_natural_is_still_possible_and_is_just_21():
    only_tens = (0,) * 9 + (9,)
    assert advise(Situation(HouseRules(), (5, 6), 1, ("hit", "stand"), (only_tens,))).returns == {"hit": 0, "stand": -1}


def test_a_21_has_only_stand_and_a_natural_is_worth_its_payout():
    assert advise(from_fresh_shoe((1, 10), 1, casino(blackjack_pays="6:5"))).returns == {"stand": 1.2}
    unseen = less(less(less(full_shoe(1), 1), 10), 10)
    expected = Search(10, HouseRules()).showdown(points((1, 10)), unseen)
    assert advise(from_fresh_shoe((1, 10), 10, HouseRules())).returns == pytest.approx({"stand": expected})


def test_a_server_that_only_builds_situations_loads_no_numpy():
    script = "import sys, holecard.blackjack.coach; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
