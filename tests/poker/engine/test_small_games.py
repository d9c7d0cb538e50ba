from collections import Counter
from itertools import permutations

import pytest

from holecard.poker import PokerAgent, PokerMaster, Variant, raise_to
from holecard.poker.engine.driver import SeatedPlayers
from holecard.poker.engine.shuffle import SEED_OF_SEAT, shuffle, shuffle_ahead
from holecard.poker.tournament import master
from holecard.poker.variants import PRESETS
from tests.support.poker import Wild

KUHN, LEDUC = PRESETS["kuhn"], PRESETS["leduc"]
SMALL = {"betting": "limit", "seats": 2, "ranks": "JQK", "suits": 2}
WITH_BLINDS = Variant("blinds", **SMALL, hole_cards=1, board=[1, 1], bets=[2, 2, 4], most_raises=2, ante=1)
TWO_CARDS = Variant("two", **SMALL, hole_cards=2, board=[], bets=[3], most_raises=4, blinds=[0, 0], ante=2)


class Faulty(Wild):
    def decide(self, view):
        move, chance = super().decide(view), self.random.random()
        self.views.append((self.cards, self.chips, chance))
        if chance < 0.03:
            raise RuntimeError("No move.")
        return raise_to(view.max_raise + 1) if chance < 0.06 else move


class Forgetful(Faulty):
    remember = PokerAgent.remember


def everything_seen(variant, kinds, chips, **settings):
    agents = [kind() for kind in kinds]
    tournament = PokerMaster(2, chips, 400, agents, game=variant, **settings)
    records = [(record, [(agent.cards, agent.chips) for agent in agents]) for record in tournament.play()]
    return records, [(agent.views, agent.hands) for agent in agents], tournament.report()


@pytest.mark.parametrize("variant", [KUHN, LEDUC, WITH_BLINDS, TWO_CARDS], ids=lambda variant: variant.name)
@pytest.mark.parametrize("kinds", [(Forgetful, Forgetful), (Forgetful, Faulty)])
def test_a_small_game_goes_exactly_as_the_engine_plays_it(variant, kinds, monkeypatch):
    assert variant.is_small
    cases = [{"chips": 5000}, {"chips": 5000, "ante": 3, "double_every": 40}, *({"chips": n} for n in range(4, 40, 3))]
    quick = [everything_seen(variant, kinds, seed=seed, **case) for seed, case in enumerate(cases)]
    monkeypatch.setattr(master, "SmallGamePlayers", SeatedPlayers)
    assert quick == [everything_seen(variant, kinds, seed=seed, **case) for seed, case in enumerate(cases)]
    records = [record for played, _, _ in quick for record, _ in played]
    assert any(record.faults for record in records) and any(act.all_in for each in records for act in each.actions)


def test_only_kuhn_and_leduc_are_small_presets():
    assert [name for name, variant in PRESETS.items() if variant.is_small] == ["kuhn", "leduc"]


def test_every_small_deal_is_as_likely_and_each_seat_has_a_new_seed():
    games = [shuffle(7, number, 2, LEDUC) for number in range(12_000)]
    counts = Counter(cards for cards, _ in games)
    chi_square = sum((counts[cards] - 100) ** 2 / 100 for cards in permutations(LEDUC.deck, 3))
    assert abs(chi_square - 119) < 4 * (2 * 119) ** 0.5
    assert len({seeds[cut] for _, seeds in games for cut in SEED_OF_SEAT[:2]}) == 2 * len(games)


@pytest.mark.parametrize("variant", PRESETS.values(), ids=PRESETS)
def test_shuffling_ahead_gives_each_game_its_own_shuffle(variant):
    for first in (1, 63, 64, 100):
        ahead = shuffle_ahead(7, first, 2, variant)
        assert min(ahead) == first
        assert ahead == {number: shuffle(7, number, 2, variant) for number in ahead}
