"""The engine and the coach against Michael Shackleford's figures (Wizard of Odds, Blackjack appendices 2B and 9)."""

import csv
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import sqrt

import pytest

from holecard.blackjack import Blackjack, Dealer
from holecard.blackjack.coach import advise, situation
from holecard.blackjack.coach.advice import Coach
from holecard.blackjack.coach.dealer import OUTCOMES, DealerOdds
from holecard.blackjack.coach.question import from_fresh_shoe, full_shoe
from holecard.blackjack.coach.unseen import pack
from holecard.fairness import Shoe
from support.blackjack_rounds import casino
from support.blackjack_search import less, plus
from support.machine import data_file

TOLERANCE = 0.000002
WHOLE_GAME = {
    casino(decks=1): +0.001839,
    casino(decks=1, double_after_split=False): +0.000423,
    casino(decks=2, hit_soft_17=True): -0.003797,
    casino(decks=2, hit_soft_17=True, double_after_split=False): -0.005252,
    casino(decks=5, hit_soft_17=True): -0.005918,
    casino(decks=5, hit_soft_17=True, double_after_split=False): -0.007366,
}


def rows(name):
    found = list(csv.DictReader(data_file(name).read_text().splitlines()))
    assert found
    return found


def value(rank):
    return 1 if rank == "A" else int(rank)


def totals_of_the_coach(up, shoe):
    return dict(zip(OUTCOMES, DealerOdds(up, up == 1, hits_soft_17=False).outcomes(pack([shoe])), strict=True))


def totals_of_the_tables_dealer(up, shoe):
    @cache
    def finish(hand, shoe):
        dealer = Dealer()
        for card in hand:
            dealer.take("AS" if card == 1 else f"{card}S")
        if not dealer.must_hit():
            natural = dealer.points == 21 and len(hand) == 2
            return {"natural" if natural else "bust" if dealer.points > 21 else str(dealer.points): 1.0}
        totals = Counter()
        for card, count in enumerate(shoe, 1):
            if count:
                for total, chance in finish(plus(hand, card), less(shoe, card)).items():
                    totals[total] += chance * count / sum(shoe)
        return totals

    return finish((up,), shoe)


@pytest.mark.parametrize("totals", [totals_of_the_coach, totals_of_the_tables_dealer])
def test_the_dealers_totals_are_the_published_ones(totals):
    for row in rows("blackjack-dealer.csv"):
        up = value(row["up"])
        chances = totals(up, less(full_shoe(1), up))
        for outcome in OUTCOMES:
            assert chances[outcome] == pytest.approx(float(row[outcome]), abs=TOLERANCE), row


def test_the_returns_of_stand_hit_and_double_are_the_published_ones():
    for row in rows("blackjack-returns.csv"):
        rules = casino(decks=int(row["decks"]), hit_soft_17=row["dealer"] == "H17")
        advice = advise(from_fresh_shoe([value(rank) for rank in row["hand"].split()], value(row["up"]), rules))
        for move in ("stand", "hit", "double"):
            assert advice.returns[move] == pytest.approx(float(row[move]), abs=TOLERANCE), row


def whole_game(rules):
    total = 0.0
    for up in range(1, 11):
        coach = Coach()
        for hand in combinations_with_replacement(range(1, 11), 2):
            shoe, chance = full_shoe(rules.decks), len(set(hand))
            for card in (*hand, up):
                shoe, chance = less(shoe, card), chance * shoe[card - 1] / sum(shoe)
            natural = shoe[10 - up] / sum(shoe) if up in (1, 10) else 0
            played = max(coach.advise(from_fresh_shoe(hand, up, rules)).returns.values())
            total += chance * ((1 - natural) * played - natural * (hand != (1, 10)))
    return total


@pytest.mark.slow
def test_the_coachs_figures_add_up_to_just_under_the_published_return_of_the_whole_game(long_run):
    for rules in list(WHOLE_GAME)[:: 1 if long_run else 3]:
        computed = whole_game(rules)
        print(f"{rules.decks} decks, double after split {rules.double_after_split}: {computed:+.6f}")
        assert 0 < WHOLE_GAME[rules] - computed < 0.00001


def play(rules, rounds, coach):
    """The mean return per first bet of the real engine, with a fresh shoe every round, and its standard error."""
    total = squares = 0
    for number in range(rounds):
        game = Blackjack(1, Shoe(f"{number:064x}", rules.decks), rules)
        while game.phase != "done":
            move = coach(situation(game, 0)).best
            game.insure(0, move == "insure") if game.phase == "insurance" else game.play(0, move)
        won = (game.players[0].chips - 10 * rules.chips) / game.players[0].bet
        total += won
        squares += won * won
    mean = total / rounds
    return mean, sqrt((squares / rounds - mean * mean) / rounds)


@pytest.mark.slow
@pytest.mark.timeout(7200)
def test_the_engine_played_by_the_coach_gives_the_published_return(long_run):
    rules, rounds = casino(decks=1), 6_000_000 if long_run else 150_000
    mean, error = play(rules, rounds, cache(Coach().advise))
    print(f"{rounds:,} rounds: {mean:+.6f}, standard error {error:.6f}")
    assert abs(mean - WHOLE_GAME[rules]) < 2.5 * error
    natural = 2 * 4 / 52 * 16 / 51 * (1 - 2 * 3 / 50 * 15 / 49)
    at_6_to_5 = WHOLE_GAME[rules] - 0.3 * natural
    assert abs(mean - at_6_to_5) > 2.5 * error
