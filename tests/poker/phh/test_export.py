import pytest
from pokerkit import CheckingOrCalling, CompletionBettingOrRaisingTo, Folding, HandHistory

from holecard.errors import HolecardError
from holecard.poker import PokerMaster
from holecard.poker.phh import to_phh
from holecard.poker.phh.history import read_histories
from holecard.poker.phh.replay import replay
from support.poker import Scripted, Wild, played, stacks_after, wild_game

CODES = {"no-limit": "NT", "limit": "FT", "omaha": "PO", "short-deck": "NS"}


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")
@pytest.mark.parametrize(("game", "code"), CODES.items())
def test_our_games_replay_in_pokerkit_to_the_same_stacks_odd_chips_aside(game, code, long_run):
    records = [wild_game(number, game)[0] for number in range(1, 2_000 if long_run else 120 if code == "NT" else 25)]
    for record, history in zip(records, HandHistory.loads_all("".join(map(to_phh, records))), strict=True):
        assert history.variant == code
        *_, state = history
        # PokerKit makes up the moves that it finds missing.
        moves = [
            op for op in state.operations if isinstance(op, CheckingOrCalling | CompletionBettingOrRaisingTo | Folding)
        ]
        assert len(moves) == sum(not action.forced for action in record.actions)
        odd_chips = sum(pot.chips % len(pot.winners) for pot in record.pots)
        assert history.finishing_stacks == stacks_after(record)
        assert state.stacks == pytest.approx(stacks_after(record), abs=odd_chips, rel=0)


@pytest.mark.slow
@pytest.mark.parametrize("game", CODES)
def test_our_games_replay_here_to_exactly_the_same_stacks(game):
    records = [wild_game(number, game)[0] for number in range(1, 300)]
    for record, history in zip(records, read_histories("".join(map(to_phh, records)).splitlines(True)), strict=True):
        assert list(replay(history)) == stacks_after(record)


@pytest.mark.parametrize("blinds", [(1, 2), (3, 3)])
@pytest.mark.parametrize("game", ["no-limit", "limit"])
def test_a_whole_tournament_replays_down_to_heads_up(game, blinds):
    stakes = {"game": game, "blinds": blinds, "ante": 1, "double_every": 4}
    games = [PokerMaster(6, 300, 500, [Wild] * 6, seed=seed, **stakes).play() for seed in range(5)]
    hands = [hand for records in games for hand in read_histories("".join(map(to_phh, records)).splitlines(True))]
    assert any(len(hand.stacks) == 2 for hand in hands)
    assert [replay(hand) for hand in hands] == [hand.recorded_stacks for hand in hands]


def test_a_name_cannot_break_out_of_its_string():
    agents = [Scripted(), Scripted()]
    agents[0].name, agents[1].name = 'Zoë "🂡" \\', "a'\n[2]\x7f\udc80"
    (hand,) = read_histories(to_phh(played(agents, game="no-limit")).splitlines(True))
    assert hand.players == ('Zoë "🂡" \\', r"a'\n[2]\x7f\udc80")


@pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")
def test_pokerkit_follows_a_dead_small_blind():
    games = [game for seed in range(12) for game in PokerMaster(6, 20, 9, [Wild] * 6, seed=seed, game="omaha").play()]
    dead = [game for game in games if game.setup.dead_small_blind and all(len(pot.winners) == 1 for pot in game.pots)]
    assert dead
    for game in dead:
        ((*_, state),) = HandHistory.loads_all(to_phh(game))
        assert state.stacks == [game.seats[sorted(game.setup.order).index(seat)].after for seat in game.setup.order]


@pytest.mark.parametrize("game", ["one-chip", "leduc", {"hole_cards": 3}, {"betting": "limit", "bets": [1, 2, 3, 4]}])
def test_a_variant_that_phh_has_no_code_for_is_refused(game):
    with pytest.raises(HolecardError, match="PHH has no variant for"):
        to_phh(played([Scripted(), Scripted()], game=game))
