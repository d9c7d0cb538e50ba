import json

from holecard.poker import FOLD, STAY, PokerAgent, PokerMaster, Report
from holecard.poker.tournament.tally import FAULTS_KEPT, MOST_POINTS, Tally
from holecard.poker.variants import PRESETS
from support.poker import Scripted, Wild, played

ACES_FIRST = "AS AD 7C 2D 8C 3D 5H 5S KH 9S JC QD JH"


class Steady(PokerAgent):
    def decide(self, view):
        return STAY


class Mute(PokerAgent):
    def decide(self, view):
        pass


def through_json(data):
    return json.loads(json.dumps(data))


def test_wins_and_folds_are_counted_by_kind_and_round():
    tally = Tally("abc", 100, PRESETS["one-chip"])
    tally.add(played([Scripted(), Scripted(STAY, FOLD), Scripted(FOLD)]))
    tally.add(played([Scripted(), Scripted(), Scripted(FOLD)], tally.chips, deck=ACES_FIRST))
    a, c, b = tally.report().standings
    assert (a.agent, a.chips, a.default_wins, a.showdown_wins) == ("a", 105, 1, 1)
    assert (b.folds, c.folds["preflop"]) == ({"preflop": 0, "flop": 1, "turn": 0, "river": 0}, 2)


def test_equals_share_a_rank():
    tally = Tally("abcd", 100, PRESETS["one-chip"])
    tally.add(played([Scripted(), Scripted(FOLD), Scripted(FOLD), Scripted()], deck=ACES_FIRST))
    assert [standing.rank for standing in tally.report().standings] == [1, 2, 2, 4]


def test_those_out_rank_latest_first_then_by_chips_and_keep_their_chips():
    tally = Tally("abcd", 4, PRESETS["one-chip"])
    tally.add(played([Scripted(), Scripted(STAY, FOLD), Scripted(FOLD), Scripted(FOLD)], tally.chips))
    tally.add(played([Scripted(), Scripted(), Scripted(), Scripted(STAY, STAY, FOLD)], tally.chips, deck=ACES_FIRST))
    standings = [(row.rank, row.agent, row.chips, row.out_after) for row in tally.report().standings]
    assert standings == [(1, "a", 11, None), (2, "d", 2, 2), (3, "c", 0, 2), (4, "b", 3, 1)]


def test_a_tally_of_the_records_gives_the_masters_report_which_can_be_stored():
    master = PokerMaster(4, 60, 80, [Wild, Wild, Mute, Steady], seed=2)
    tally = Tally(master.names, 60, PRESETS["one-chip"])
    assert Report.from_dict(through_json(tally.report().to_dict())) == tally.report()
    for record in master.play():
        tally.add(record)
    assert tally.report(2) == master.report() == Report.from_dict(through_json(master.report().to_dict()))


def test_the_chart_and_the_messages_stay_bounded_and_the_chart_is_true():
    master = PokerMaster(3, 10_000, 3_001, [Steady, Steady, Mute], seed=1)
    truth = [10_000]
    for _ in master.play():
        truth.append(master.tally.chips[0])
        assert len(master.tally.points) <= MOST_POINTS
    report = master.report()
    games = report.series.games
    assert (games[0], games[-1]) == (0, 3_001)
    assert len(games) > MOST_POINTS / 2
    assert report.series.chips["Steady"] == tuple(truth[game] for game in games)
    assert len(report.faults) == FAULTS_KEPT


def test_the_printed_report_lines_up_and_obeys_no_name():
    sly = Mute()
    sly.name = "a\x1b[2J\nb"
    title, *table, fault = str(PokerMaster(2, 1_000, 3, [Steady, sly], seed=7).run()).splitlines()
    assert title == "One-chip hold'em, 3 games, seed 7"
    assert len(table) == 3
    assert len(set(map(len, table))) == 1
    assert fault.startswith(r"a\x1b[2J\nb, game 1: decide() must return")
