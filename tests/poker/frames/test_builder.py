import re

import msgspec
import pytest

from holecard.poker import FOLD, STAY, PokerMaster, raise_to
from holecard.poker.frames.builder import build_frames
from holecard.poker.frames.frame import SeatShown
from holecard.poker.variants import PRESETS
from holecard.rooms.tournament import pace
from holecard.rooms.tournament.scores import Scores
from support.poker import Scripted, played, wild_game
from support.variants import random_variants


def frames_of(record, hidden=False, **options):
    seats = [SeatShown(seat.seat, seat.agent, seat.chips) for seat in record.seats]
    return build_frames(record, seats, hidden=hidden, **options)


@pytest.fixture(scope="module")
def records(long_run):
    count = 2_000 if long_run else 60
    one_chip = PokerMaster(5, 10_000, count // 2, ["Random"] * 3 + ["AlwaysStay"] * 2, seed=1).play()
    others = [
        record
        for variant in (*PRESETS.values(), *random_variants(4))
        for record in PokerMaster(min(3, variant.most_seats), 30, 4, ["Random"] * 2, seed=1, game=variant).play()
    ]
    return [*one_chip, *others, *(wild_game(number)[0] for number in range(1, count))]


@pytest.mark.slow
def test_every_frame_accounts_for_every_chip(records):
    for record in records:
        frames = frames_of(record)
        assert {frame.pot + sum(seat.chips for seat in frame.seats) for frame in frames} == {sum(record.setup.stacks)}
        assert [seat.chips for seat in frames[-1].seats] == [seat.after for seat in record.seats]
        assert [frame.frame for frame in frames] == list(range(len(frames)))
        movers = [action.seat for action in record.actions if not action.forced]
        assert [frame.actor for frame in frames if frame.event == "move"] == movers
        assert [frame.active for frame in frames if frame.active is not None] == movers
        for frame in frames:
            assert sum(seat.chance or 0 for seat in frame.seats) == pytest.approx(1, abs=0.006)
            assert "None" not in frame.commentary


@pytest.mark.slow
def test_last_only_gives_the_same_last_frame(records):
    for record in records:
        for hidden in (False, True):
            assert frames_of(record, hidden, last_only=True) == frames_of(record, hidden)[-1:]


def test_a_hidden_card_makes_no_difference_to_any_frame(records):
    for record in records:
        showing = record.pots[0].seats if record.showdown else ()
        folded = [cards for seat, cards in zip(record.setup.order, record.holes, strict=True) if seat not in showing]
        blanked = record._replace(holes=tuple(("??", "??") if cards in folded else cards for cards in record.holes))
        frames = frames_of(record, hidden=True)
        assert frames_of(blanked, hidden=True) == frames
        face_down = (None,) * record.variant.hole_cards
        last_move = max((frame.frame for frame in frames if frame.event == "move"), default=0)
        for frame in frames[:last_move]:
            assert {(tuple(seat.cards), seat.chance, seat.hand) for seat in frame.seats} == {(face_down, None, None)}
        assert {seat.seat for seat in frames[-1].seats if seat.hand} == set(showing)


@pytest.mark.slow
def test_the_plain_commentary_says_nothing_of_hole_cards_before_a_showdown(records):
    for record in records:
        for shown, hidden in zip(frames_of(record), frames_of(record, hidden=True), strict=True):
            assert shown.plain_commentary == hidden.plain_commentary != ""
            if shown.event in ("move", "board"):
                assert not re.search(" with |favourite|best hand", shown.plain_commentary)


@pytest.mark.slow
def test_a_frame_holds_no_card_that_is_still_to_come(records):
    for record in records:
        for frame in frames_of(record):
            cards = set(re.findall(r'"((?:10|[2-9JQKA])[CDHS])"', msgspec.json.encode(frame).decode()))
            size = record.variant.board_sizes[frame.round]
            assert cards == {*sum(record.holes, ()), *record.board[:size]}


def test_the_commentary_names_the_favourite_and_the_winning_hand():
    frames = frames_of(played([Scripted(), Scripted(), Scripted(FOLD)], deck="AS AD KH QH 7C 2D 9H 4H 3C 8S 2H"))
    assert [frame.commentary for frame in frames if frame.event != "move"] == [
        "Game 1. Scripted 3 has the button.",
        "Flop: 9♥ 4♥ 3♣. The pile is 2. Scripted is the favourite at 63%.",
        "Turn: 9♥ 4♥ 3♣ 8♠. The pile is 4. Scripted is the favourite at 80%.",
        "River: 9♥ 4♥ 3♣ 8♠ 2♥. The pile is 6. Scripted 2 has the best hand.",
        "Scripted 2 shows K♥ Q♥: flush, king high.",
        "Scripted 2 wins 8 chips at showdown with a flush, king high.",
    ]
    turn = next(frame for frame in frames if frame.round == "turn")
    # Nine hearts among the 44 cards that the two cannot see.
    assert [seat.chance for seat in turn.seats] == [round(35 / 44, 3), round(9 / 44, 3), None]
    assert [(seat.best, seat.won) for seat in frames[-1].seats] == [
        ((), 0),
        (["KH", "QH", "9H", "4H", "2H"], 8),
        ((), 0),
    ]


def test_all_ins_show_their_side_pot_and_an_uncalled_bet_is_no_win():
    agents = [Scripted(STAY), Scripted(STAY), Scripted(raise_to(100))]
    frames = frames_of(played(agents, [10, 30, 100], game="no-limit", deck="AS AD KS KD 7C 2D 9H 4H 3C 8S JH"))
    assert [seat.move for seat in frames[0].seats] == ["small_blind", "big_blind", None]
    assert frames[1].commentary == "Scripted 3 raises to 100 and is all-in with seven high."
    assert [(seat.status, seat.bet) for seat in frames[3].seats] == [("all_in", 10), ("all_in", 30), ("all_in", 100)]
    flop = frames[4]
    assert (flop.pot, [(pot.chips, pot.seats) for pot in flop.pots]) == (70, [(30, [0, 1, 2]), (40, [1, 2])])
    assert [(seat.chips, seat.won) for seat in frames[-1].seats] == [(30, 30), (40, 40), (70, 0)]
    assert frames[-1].commentary == (
        "Scripted wins the main pot, 30 chips, at showdown with a pair of aces. "
        "Scripted 2 wins side pot 1, 40 chips, at showdown."
    )


def test_each_pot_has_its_own_chances_and_winners():
    agents = [Scripted(STAY), Scripted(STAY), Scripted(raise_to(100))]
    record = played(agents, [10, 30, 100], game="no-limit", deck="AS AD KS KD 7C 2D 9H 4H 3C 8S JH")
    frames = frames_of(record)
    river = next(frame for frame in frames if frame.round == "river")
    assert [(pot.seats, pot.chances) for pot in river.pots] == [([0, 1, 2], [1, 0, 0]), ([1, 2], [1, 0])]
    assert "is the favourite for the main pot at" in frames[4].commentary
    assert [[pot.winners for pot in frame.pots] for frame in frames[-3:]] == [[[], []], [[0], [1]], [[0], [1]]]


def test_only_what_is_certain_has_a_chance_of_0_or_1():
    # After the flop the twos need both of the other twos: 1 deal in 990.
    frames = frames_of(played([Scripted(), Scripted()], deck="AS AD 2S 2D AH 9C KD 8S 4H"))
    flop, turn = (next(frame for frame in frames if frame.round == round) for round in ("flop", "turn"))
    assert ([seat.chance for seat in flop.seats], flop.commentary[-8:]) == ([0.999, 0.001], "at >99%.")
    assert ([seat.chance for seat in turn.seats], turn.commentary[-8:]) == ([1, 0], "at 100%.")


def test_one_winner_of_the_main_and_the_side_pot_is_named_once():
    agents = [Scripted(STAY), Scripted(STAY), Scripted(raise_to(100))]
    frames = frames_of(played(agents, [10, 30, 100], game="no-limit", deck="KS KD AS AD 7C 2D 9H 4H 3C 8S JH"))
    assert frames[-1].commentary == "Scripted 2 wins 70 chips at showdown with a pair of aces. Scripted is out."


def test_a_fault_is_shown_without_its_message():
    move = frames_of(played([Scripted("AS AD"), Scripted()]))[1]
    assert (move.seats[0].fault, move.commentary) == (True, "Scripted gives no valid answer. Scripted folds.")


def test_a_higher_speed_skips_frames_but_never_the_last():
    frames = frames_of(played([Scripted(), Scripted(), Scripted()]))

    def shown(speed):
        seen = frames[:1]
        while seen[-1] is not frames[-1]:
            seen.append(pace.following(seen[-1], frames[seen[-1].frame + 1 :], speed))
        return seen

    def seconds(speed):
        return sum(pace.seconds_on_show(frame, speed) for frame in shown(speed))

    assert shown(1) == shown(4) == frames
    assert shown(1000) == [frames[0], frames[-1]]
    assert seconds(1) / seconds(4) == pytest.approx(4)
    assert seconds(1) / seconds(16) == pytest.approx(16, rel=0.25)


def test_the_chart_stays_small_and_ends_at_the_latest_game():
    master = PokerMaster(2, 10_000, 1_100, ["AlwaysStay", "Random"], seed=1)
    for record in master.play():
        if record.number % 64 in (0, 1, 2):
            chart = Scores.of(master.report(), {}).chart
            assert min(record.number, 32) < len(chart.games) <= 65
            assert (chart.games[0], chart.games[-1]) == (0, record.number)
            assert [line[-1] for line in chart.chips] == master.tally.chips
