from holecard.poker import FOLD, STAY, raise_to
from support.poker import Scripted, played, stacks_after, wild_game


def no_limit(agents, stacks=None, **options):
    return played(agents, stacks, game="no-limit", **options)


def offer(view):
    return view.to_call, view.min_raise, view.max_raise


def test_heads_up_the_button_posts_the_small_blind_and_acts_first_only_before_the_flop():
    record = no_limit([Scripted(), Scripted()])
    assert record.button == 1
    assert [(a.seat, a.paid) for a in record.actions if a.forced] == [(1, 1), (0, 2)]
    assert [a.seat for a in record.actions if not a.forced] == [1, 0, 0, 1, 0, 1, 0, 1]


def test_heads_up_the_button_acts_first_with_equal_blinds_too():
    assert no_limit([Scripted(), Scripted()], stakes=(5, 5)).actions[2].seat == 1


def test_the_big_blind_acts_last_and_may_raise():
    agents = [Scripted() for _ in range(4)]
    record = no_limit(agents)
    assert [a.seat for a in record.actions[2:6]] == [2, 3, 0, 1]
    assert offer(agents[1].views[0]) == (0, 4, 100)


def test_all_in_for_16_a_call_and_all_in_for_19_lets_the_caller_only_call_or_fold():
    caller = Scripted(STAY, raise_to(60))
    agents = [Scripted(raise_to(19)), Scripted(), Scripted(raise_to(16)), caller]
    record = no_limit(agents, [19, 100, 16, 100])
    assert offer(caller.views[1]) == (3, 0, 0)
    assert "does not reopen the betting" in record.faults[0].message
    assert offer(agents[1].views[0]) == (17, 33, 100)


def test_short_all_ins_that_add_up_to_a_full_raise_reopen_the_betting():
    raiser = Scripted(raise_to(12))
    no_limit([Scripted(raise_to(22)), Scripted(), raiser, Scripted(raise_to(17))], [22, 100, 100, 17])
    assert offer(raiser.views[1]) == (10, 32, 100)


def test_one_more_short_all_in_does_not_close_the_betting_again():
    raiser = Scripted(raise_to(12))
    shoves = [Scripted(raise_to(bet)) for bet in (17, 22, 23)]
    no_limit([Scripted(), Scripted(), raiser, *shoves], [100, 100, 100, 17, 22, 23])
    assert offer(raiser.views[1]) == (11, 33, 100)


def test_an_all_in_for_less_than_the_big_blind_does_not_reopen_the_betting():
    limper = Scripted()
    no_limit([Scripted(raise_to(13)), Scripted(), limper], [13, 100, 100], stakes=(5, 10))
    assert offer(limper.views[1]) == (3, 0, 0)


def test_after_raises_to_100_and_180_the_least_is_260_whatever_the_opponents_stacks():
    for others in (1_000, 200):
        third = Scripted()
        no_limit(
            [Scripted(), third, Scripted(raise_to(100)), Scripted(raise_to(180))],
            [others, 1_000, others, others],
            stakes=(10, 20),
        )
        assert third.views[0].min_raise == 260


def test_after_an_all_in_the_others_must_call_or_fold_and_it_stays_in_for_the_main_pot():
    short = Scripted(raise_to(10))
    agents = [Scripted(STAY, raise_to(20)), Scripted(STAY, STAY), short]
    record = no_limit(agents, [100, 100, 10], deck="KS KD QS QD AS AD 2C 7H 9D 3S JC")
    assert [agent.views[0].to_call for agent in agents[:2]] == [9, 8]
    assert len(short.views) == 1
    assert record.pots == ((30, (0, 1, 2), (2,), (30,)), (40, (0, 1), (0,), (40,)))


def test_when_all_are_all_in_the_board_runs_out_with_no_more_decisions():
    record = no_limit([Scripted(), Scripted(raise_to(100))], [40, 100], deck="AS AD 7C 2D KH 9S 4C 3D JH")
    assert (len(record.board), record.actions[-1].round, record.returned) == (5, "preflop", (1, 60))
    assert stacks_after(record) == [80, 60]


def test_a_bet_that_nobody_calls_goes_back():
    record = no_limit([Scripted(FOLD), Scripted(FOLD), Scripted(raise_to(30))])
    assert (record.returned, record.pots[0].chips, record.payouts) == ((2, 28), 5, ((2, 33),))


def test_a_short_blind_is_all_in_and_wins_only_what_it_matched():
    short = Scripted()
    record = no_limit(
        [Scripted(), short, Scripted()], [100, 7, 100], stakes=(5, 10), deck="KS KD AS AD 7C 2D 3H 9S 4C 8D JH"
    )
    assert short.views == []
    assert stacks_after(record) == [93, 21, 93]


def test_antes_go_to_the_pot_without_counting_as_bets():
    first = Scripted()
    no_limit([Scripted(), Scripted(), first], stakes=(1, 2, 3))
    assert (first.views[0].pot, *offer(first.views[0])) == (12, 2, 4, 97)


def test_a_fold_counts_even_where_a_check_was_free():
    assert stacks_after(no_limit([Scripted(FOLD), Scripted()])) == [98, 102]


def test_the_last_player_with_chips_cannot_fold_away_a_side_pot():
    agents = [Scripted(STAY, FOLD), Scripted(STAY, FOLD), Scripted()]
    record = no_limit(agents, [100, 100, 1], deck="KS KD QS QD AS AD 2C 7H 9D 3S JC")
    assert stacks_after(record) == [98, 100, 3]


def test_chips_are_conserved_and_nobody_wins_more_than_it_matched():
    for number in range(1, 1_500):
        record, _ = wild_game(number)
        assert record.faults == ()
        assert sum(record.paid) == sum(record.won) == sum(action.paid for action in record.actions)
        for seat in record.seats:
            assert seat.paid <= seat.chips
            assert seat.won <= (0 if seat.folded else sum(min(seat.paid, paid) for paid in record.paid))
