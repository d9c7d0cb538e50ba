"""Every deal and every line of play of Kuhn and Leduc, here and in OpenSpiel."""

from itertools import permutations

import pytest

from holecard.poker import FOLD, STAY, Game, raise_to
from holecard.poker.variants import PRESETS

pyspiel = pytest.importorskip("pyspiel", reason="needs OpenSpiel: pip install open_spiel")


def their_actions(name, view):
    """By our move. OpenSpiel has no fold where a check is free."""
    if name == "kuhn":
        fold, stay, bet = 0, int(view.to_call > 0), 1
    else:
        fold, stay, bet = 0, 1, 2
    assert view.min_raise == view.max_raise
    return (
        {STAY: stay}
        | ({FOLD: fold} if view.to_call else {})
        | ({raise_to(view.min_raise): bet} if view.can_raise else {})
    )


def walk(name, game, state, board, decisions):
    """Returns the number of endings."""
    if state.is_chance_node():
        state = state.child(board)
    assert game.done == state.is_terminal()
    if game.done:
        assert [chips - 100 for chips in game.chips] == state.returns()
        return 1
    view = game.view()
    actions = their_actions(name, view)
    assert (game.active, sorted(actions.values())) == (state.current_player(), state.legal_actions())
    decisions.add((state.information_state_string(), (view.cards, view.board, game.moves)))
    endings = 0
    for move, action in actions.items():
        after = game.copy()
        after.play(move)
        endings += walk(name, after, state.child(action), board, decisions)
    return endings


@pytest.mark.parametrize(("name", "size"), [("kuhn", 12), ("leduc", 936)])
def test_the_whole_tree_has_open_spiels_players_moves_and_payouts(name, size):
    variant, theirs, decisions = PRESETS[name], pyspiel.load_game(f"{name}_poker"), set()
    for deal in permutations(range(len(variant.deck)), variant.cards_dealt(2)):
        game = Game([100, 100], name, button=1, seed=0, deck=[variant.deck[card] for card in deal])
        assert walk(name, game, theirs.new_initial_state().child(deal[0]).child(deal[1]), deal[-1], decisions) > 4
    # A player knows the same in both: each of their information states is exactly one of our views.
    assert [len(set(side)) for side in zip(*decisions, strict=True)] == [len(decisions)] * 2 == [size] * 2
