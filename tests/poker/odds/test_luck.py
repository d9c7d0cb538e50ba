from statistics import fmean

import pytest

from benchmarks.league_statistics import mean_luck
from holecard.cards import CARDS, parse_cards
from holecard.league.deals import Deals
from holecard.poker import FOLD, STAY, Game, raise_to
from holecard.poker.agents import built_in
from holecard.poker.engine.player import Player
from holecard.poker.odds import chances
from holecard.poker.odds.luck import DealLuck
from holecard.poker.variants import NO_LIMIT, PRESETS
from support.league import play_league


def luck_of(deck, choose, game="no-limit", players=2, seed="seed"):
    table = Game([200] * players, game=game, deck=deck, seed=1)
    while not table.done:
        table.play(choose(table.view()))
    return DealLuck(NO_LIMIT, tuple(parse_cards(deck)), players, seed).of(table.record)


def all_in_on(round):
    return lambda view: raise_to(view.max_raise) if view.round == round and view.can_raise else STAY


def test_aces_that_lose_all_in_to_kings_were_unlucky_by_their_share_of_the_pot():
    """Aces win 82.6% against kings of the same suits. The sampled boards must give that on average."""
    lucks = [luck_of("AS AH KS KH KD 7C 2D 9C 4D", all_in_on("preflop"), seed=str(seed)) for seed in range(300)]
    assert fmean(aces for aces, _ in lucks) == pytest.approx(-400 * 0.8264, abs=3)


def test_a_river_that_changes_the_winner_is_worth_the_whole_pot():
    def choose(view):
        return FOLD if view.cards[0] == "2H" else all_in_on("turn")(view)

    missed, hit = (luck_of(f"AH QH KS KD 2H 3H KH 7H 4C 9S {river}", choose, players=3) for river in ("5C", "5H"))
    assert [one - other for one, other in zip(hit, missed, strict=True)] == pytest.approx([400, -400, 0])


@pytest.mark.parametrize("game", ["one-chip", "no-limit"])
def test_over_every_river_card_its_luck_cancels_exactly_whatever_is_done_after_it(game):
    """If the stake or the seats were taken after the card, folding or betting on seeing it would shift this."""

    def choose(view):
        if view.round != "river":
            return raise_to(view.min_raise) if view.can_raise and view.pot < 30 else STAY
        return FOLD if view.category < 2 and view.to_call else all_in_on("river")(view)

    known = "AH QH JS 10S 9C 9D KH 7H 9S 4C"
    lucks = [luck_of(f"{known} {river}", choose, game, 3) for river in CARDS if river not in parse_cards(known)]
    stopped_at_the_turn = Game([200] * 3, game=game, deck=f"{known} 2C", seed=1)
    while not stopped_at_the_turn.done:
        stopped_at_the_turn.play(choose(stopped_at_the_turn.view()))
    record = stopped_at_the_turn.record
    before = DealLuck(NO_LIMIT, tuple(parse_cards(f"{known} 2C")), 3, "seed").of(
        record._replace(board=record.board[:4])
    )
    assert [fmean(seat) for seat in zip(*lucks, strict=True)] == pytest.approx(before)
    assert len({round(luck[0], 6) for luck in lucks}) > 1


def test_split_pots_count_as_shares():
    deck = "AS KD AC KH 2C 2D QS JS 3H 8D 10C"
    cards = parse_cards(deck)
    turn = chances([cards[:2], cards[2:4], cards[4:6]], cards[6:10])
    table = Game([200] * 3, game="no-limit", deck=deck, seed=1)
    while not table.done:
        table.play(STAY)
    luck = DealLuck(NO_LIMIT, tuple(cards), 3, "seed")
    before, after = luck.of(table.record._replace(board=table.record.board[:4])), luck.of(table.record)
    river = [new - old for old, new in zip(before, after, strict=True)]
    assert river == pytest.approx([6 * (share - old) for share, old in zip((0.5, 0.5, 0), turn, strict=True)])


@pytest.mark.parametrize("game", ["one-chip", "no-limit"])
@pytest.mark.parametrize("seats", [2, 6, 10])
def test_luck_adds_up_to_zero_and_one_who_folds_before_the_flop_has_none(game, seats):
    players = [Player(str(seat), built_in("Random" if seat % 2 else "AlwaysStay")()) for seat in range(seats)]
    deals = Deals(PRESETS[game], "seed", seats, 40)
    for record, _ in deals.play(players, 0):
        luck = deals.luck(record)
        assert sum(luck) == pytest.approx(0, abs=1e-9)
        out = {action.seat for action in record.actions if (action.move, action.round) == ("fold", "preflop")}
        assert not any(chips for seat, chips in zip(record.setup.order, luck, strict=True) if seat in out)


@pytest.mark.parametrize("game", ["one-chip", "no-limit"])
def test_agents_that_try_to_game_it_get_no_luck_on_average(game, long_run):
    for mean, error in mean_luck(game, 5000 if long_run else 100).values():
        assert abs(mean) < 3 * error


def test_skill_is_far_more_precise_than_chips():
    names = ["Rock", "Climber", "Chaser", "Latecomer", "Bluffer", "AlwaysStay"]
    standings = play_league(built_ins=names, games=1200, deals=2).ranking.standings
    chips = sum((one.interval[1] - one.per_100) ** 2 for one in standings)
    assert chips / sum((one.skill_interval[1] - one.skill) ** 2 for one in standings) > 2.5
