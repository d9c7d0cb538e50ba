import pytest
from pokerkit import CheckingOrCalling, CompletionBettingOrRaisingTo, Folding, HandHistory

from holecard.errors import HolecardError
from holecard.poker import PokerMaster
from holecard.poker.phh import to_phh
from holecard.poker.phh.history import read_histories
from holecard.poker.phh.replay import replay
from support.poker import Scripted, Wild, played, stacks_after, wild_game


@pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")
def test_our_games_replay_in_pokerkit_to_the_same_stacks_odd_chips_aside(long_run):
    records = [wild_game(number)[0] for number in range(1, 2_000 if long_run else 120)]
    for record, history in zip(records, HandHistory.loads_all("".join(map(to_phh, records))), strict=True):
        *_, state = history
        # PokerKit makes up the moves that it finds missing.
        moves = [
            op for op in state.operations if isinstance(op, CheckingOrCalling | CompletionBettingOrRaisingTo | Folding)
        ]
        assert len(moves) == sum(not action.forced for action in record.actions)
        odd_chips = sum(pot.chips % len(pot.winners) for pot in record.pots)
        assert history.finishing_stacks == stacks_after(record)
        assert state.stacks == pytest.approx(stacks_after(record), abs=odd_chips, rel=0)


def test_our_games_replay_here_to_exactly_the_same_stacks():
    records = [wild_game(number)[0] for number in range(1, 600)]
    for record, history in zip(records, read_histories("".join(map(to_phh, records)).splitlines(True)), strict=True):
        assert list(replay(history)) == stacks_after(record)


@pytest.mark.parametrize("blinds", [(1, 2), (3, 3)])
def test_a_whole_tournament_replays_down_to_heads_up(blinds):
    stakes = {"game": "no-limit", "blinds": blinds, "ante": 1, "double_every": 4}
    games = [PokerMaster(6, 300, 500, [Wild] * 6, seed=seed, **stakes).play() for seed in range(5)]
    hands = [hand for records in games for hand in read_histories("".join(map(to_phh, records)).splitlines(True))]
    assert any(len(hand.stacks) == 2 for hand in hands)
    assert [replay(hand) for hand in hands] == [hand.recorded_stacks for hand in hands]


def test_a_name_cannot_break_out_of_its_string():
    agents = [Scripted(), Scripted()]
    agents[0].name, agents[1].name = 'Zoë "🂡" \\', "a'\n[2]\x7f\udc80"
    (hand,) = read_histories(to_phh(played(agents, game="no-limit")).splitlines(True))
    assert hand.players == ('Zoë "🂡" \\', r"a'\n[2]\x7f\udc80")


def test_one_chip_is_refused():
    with pytest.raises(HolecardError, match="one-chip"):
        to_phh(played([Scripted(), Scripted()]))
