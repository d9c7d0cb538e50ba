import inspect
import statistics
import sys

import pytest

from holecard.poker import FOLD, STAY, Move, PokerAgent, PokerMaster, raise_to
from holecard.poker.agent import ProxyAgent
from holecard.poker.faults import LONGEST_MESSAGE, Fault
from support.poker import Scripted, played


class Unprintable(Exception):
    def __repr__(self):
        raise RuntimeError

    __str__ = __repr__


def throw(error):
    raise error


def forever():
    forever()


def doing(deed):
    class Broken(PokerAgent):
        def decide(self, view):
            return deed()

    return Broken


@pytest.mark.parametrize("game", ["one-chip", "no-limit"])
@pytest.mark.parametrize(
    ("deed", "words"),
    [
        (lambda: sys.exit(0), "SystemExit: 0"),
        (lambda: None, "not None"),
        (lambda: raise_to(4.5), "raise_to(4.5) is not allowed"),
        (lambda: raise_to(-5), "raise_to(-5) is not allowed"),
        (lambda: raise_to(0), "raise_to(0) is not allowed"),
        (lambda: raise_to(True), "raise_to(True) is not allowed"),
        (lambda: raise_to("8"), "raise_to('8') is not allowed"),
        (lambda: raise_to(10**5000), "a huge number"),
        (lambda: raise_to, "a value of type function"),
        (lambda: "stay", "not 'stay'"),
        (lambda: ("stay", 0), "a value of type tuple"),
        (lambda: Move("dance"), "a value of type Move"),
        (lambda: Unprintable(), "a value of type Unprintable"),
        (lambda: throw(Unprintable()), "Unprintable"),
        (lambda: throw(StopIteration()), "StopIteration"),
        (lambda: throw(BaseException("x\n" * 10**6)), "BaseException: x x"),
        (lambda: throw(ValueError("half \ud83d")), "half ?"),
        (forever, "RecursionError"),
    ],
)
def test_a_fault_is_recorded_and_the_tournament_goes_on(deed, words, game):
    report = PokerMaster(3, 100, 4, [doing(deed), Scripted, Scripted], seed=1, game=game).run()
    assert report.games == 4
    assert {standing.agent for standing in report.standings if standing.faults >= 4} == {"Broken"}
    fault = report.faults[0]
    assert (fault.agent, fault.game, fault.round) == ("Broken", 1, "preflop")
    assert words in fault.message
    assert len(fault.message) <= LONGEST_MESSAGE


@pytest.mark.parametrize("amount", [3, 101, 4.5, float("nan"), "4"])
def test_an_illegal_amount_gives_the_legal_range(amount):
    record = played([Scripted(), Scripted(raise_to(amount))], game="no-limit")
    assert record.faults[0].message.endswith("a whole number from 4 to 100.")


def test_any_kind_of_integer_is_an_amount():
    class Eight:
        def __index__(self):
            return 8

    assert played([Scripted(), Scripted(raise_to(Eight()))], game="no-limit").actions[2].bet == 8


def test_in_no_limit_a_fault_checks_where_that_is_free_and_else_folds():
    record = played([Scripted(None, None, None), Scripted(STAY, raise_to(2))], game="no-limit")
    assert [(a.move, a.paid) for a in record.actions if a.seat == 0] == [
        ("blind", 2),
        ("stay", 0),
        ("stay", 0),
        ("fold", 0),
    ]
    assert [fault.action for fault in record.faults] == [3, 4, 6]


@pytest.mark.parametrize("deed", [lambda: statistics.mean([]), lambda: PokerMaster(0, 0, 0), lambda: 1 / 0])
def test_an_error_is_placed_at_the_authors_line_even_if_a_library_raised_it(deed):
    (fault,) = played([doing(deed), Scripted()]).faults
    assert fault.message.endswith(f"(test_faults.py, line {inspect.getsourcelines(deed)[1]})")


def test_a_fault_in_remember_is_recorded_and_the_others_are_still_told():
    class Amnesiac(Scripted):
        def remember(self, hand):
            sys.exit("lost")

    other = Scripted()
    (fault,) = played([Amnesiac(), other]).faults
    assert (fault.seat, fault.round, len(other.hands)) == (0, None, 1)


def test_ctrl_c_stops_the_run_and_leaves_the_books_whole():
    answers = iter([FOLD, FOLD])
    master = PokerMaster(
        3, 10, 9, [doing(lambda: next(answers, None) or throw(KeyboardInterrupt())), Scripted, Scripted]
    )
    with pytest.raises(KeyboardInterrupt):
        master.run()
    report = master.report()
    assert (report.games, sum(standing.chips for standing in report.standings)) == (2, 30)


class Flaky(ProxyAgent):
    calls = 0

    def decide(self, view):
        self.calls += 1
        self.retired = self.calls == 3
        raise Fault("It ran out of time.")


def test_a_stand_in_that_retires_is_never_asked_again_even_after_a_resume():
    first, second = Flaky("far"), Flaky("far")
    records = list(PokerMaster(3, 100, 5, [first, Scripted, Scripted], seed=1).play())
    resumed = PokerMaster(3, 100, 9, [second, Scripted, Scripted], seed=1)
    resumed.resume(records)
    report = resumed.run()
    (far,) = [standing for standing in report.standings if standing.retired]
    assert (first.calls, second.calls, far.agent, far.faults, far.folds["preflop"]) == (3, 0, "far", 3, 9)
    assert {fault.message for fault in report.faults} == {"It ran out of time."}
