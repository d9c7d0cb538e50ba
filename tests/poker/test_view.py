import gc
from random import Random

import pytest
from msgspec.structs import astuple

from holecard.cards import Card
from holecard.poker import FOLD, STAY, Category, Draw, PokerMaster, View, raise_to
from holecard.poker.engine.shuffle import SEED_OF_SEAT, shuffle
from holecard.poker.variants import PRESETS
from support.poker import Scripted, Wild, played

DECK = "AH KH 7C 2D 9S 9D 3H 8H QC JS 4D"


def reachable(root):
    """Every piece of data that can be got at from `root`, by any attribute."""
    found, waiting = {}, [root]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in found and not isinstance(thing, type):
            found[id(thing)] = thing
            # The collector does not look inside a view.
            waiting += astuple(thing) if isinstance(thing, View) else gc.get_referents(thing)
    return list(found.values())


def cards_in(root):
    return {thing for thing in reachable(root) if isinstance(thing, Card)}


def test_a_view_describes_the_moment_and_stays_the_same_when_kept():
    first = Scripted()
    played([first, Scripted(FOLD), Scripted()], deck=DECK, number=9)
    view = first.views[1]
    assert (view.game, view.number, view.button, view.seat, view.agent) == ("one-chip", 9, 2, 0, "Scripted")
    assert (view.round, view.cards, view.board) == ("flop", ("AH", "KH"), ("3H", "8H", "QC"))
    assert (view.pot, view.to_call, view.chips, view.opponents, view.position, view.behind) == (2, 1, 99, 1, 0, 1)
    assert [(a.agent, a.move) for a in view.actions] == [
        ("Scripted", "stay"),
        ("Scripted 2", "fold"),
        ("Scripted 3", "stay"),
    ]
    assert [(seat.chips, seat.folded) for seat in view.seats] == [(99, False), (100, True), (99, False)]
    assert not view.can_raise


def test_a_view_reads_the_hand():
    first = Scripted()
    played([first, Scripted(), Scripted()], deck=DECK)
    flop = first.views[1]
    assert (flop.category, flop.draws) == (Category.HIGH_CARD, {Draw.FLUSH})
    assert 0.45 < flop.equity() < flop.equity(opponents=1) < 0.85


def test_a_no_limit_view_shows_bets_and_all_ins():
    blind = Scripted()
    played([Scripted(), blind, Scripted(raise_to(30))], [100, 100, 30], game="no-limit")
    view = blind.views[0]
    assert [(seat.bet, seat.all_in) for seat in view.seats] == [(30, False), (2, False), (30, True)]
    assert (view.bet, view.stakes.big_blind, blind.views[1].bet) == (2, 2, 0)


@pytest.mark.parametrize("field", [name for name in dir(View) if not name.startswith("_")] + ["invented"])
def test_a_view_is_read_only(field):
    agent = Scripted()
    played([agent, Scripted()])
    with pytest.raises(AttributeError):
        setattr(agent.views[0], field, 0)


@pytest.mark.parametrize("game", ["one-chip", "no-limit"])
def test_nothing_that_an_agent_is_given_leads_to_a_hidden_card_or_a_seed(game):
    seed = Random(1).getrandbits(128)
    agents = [Wild() for _ in range(5)]
    for record in PokerMaster(5, 2_000, 40, agents, seed=seed, game=game).play():
        shown = {card for seat in record.seats if record.showdown and not seat.folded for card in seat.cards}
        seeds = shuffle(seed, record.number, 5, PRESETS["no-limit"])[1]
        for seat in record.seats:
            agent = agents[seat.seat]
            for view in agent.views:
                assert cards_in(view) == {*seat.cards, *view.board}
            assert cards_in(agent) == {*seat.cards, *record.board, *shown}
            texts = " ".join(str(thing) for thing in reachable(agent) if isinstance(thing, str | int))
            assert str(seed) not in texts
            assert [other for other in range(5) if seeds[SEED_OF_SEAT[other]] in texts] == [seat.seat]
            agent.views.clear()
            agent.hands.clear()


def test_when_the_last_opponent_folds_on_the_river_no_hole_card_is_shown():
    agents = [Scripted(), Scripted(STAY, STAY, STAY, FOLD)]
    record = played(agents)
    for agent, own in zip(agents, record.holes, strict=True):
        (hand,) = agent.hands
        assert (hand.showdown, hand.shown) == (False, {})
        assert cards_in(hand) == {*own, *record.board}


def test_after_a_showdown_even_those_who_folded_see_the_shown_cards():
    folder = Scripted(STAY, FOLD)
    played([Scripted(), folder, Scripted()], deck=DECK)
    (hand,) = folder.hands
    assert hand.shown == {"Scripted": ("AH", "KH"), "Scripted 3": ("9S", "9D")}
    assert (hand.agent, hand.cards, hand.net, hand.chips, hand.winners) == (
        "Scripted 2",
        ("7C", "2D"),
        -1,
        99,
        ("Scripted 3",),
    )
    assert [seat.net for seat in hand.seats] == [-4, -1, 5]


def test_a_notebook_shows_a_view_and_a_hand_with_names_as_text_and_no_hidden_card():
    first, second = Scripted(STAY, FOLD), Scripted()
    second.name = "<b>Bo</b>"
    played([first, second], deck="AS KH 7C 2D QS JS 3D")
    for page in (first.views[1]._repr_html_(), first.hands[0]._repr_html_()):
        assert all(part in page for part in ("A♠", "K♥", "Q♠", "&lt;b&gt;Bo&lt;/b&gt;"))
        assert not any(part in page for part in ("7♣", "2♦", "<b>Bo"))
