"""A local best response to Champion's heads-up strategy (Lisý and Bowling, 2017).

It knows the trained strategy, so it can work out Champion's range. It checks or calls until the turn. Then it takes the
move that wins most if nobody bets again. What it wins is a lower bound on what a perfect opponent would.
"""

from itertools import combinations

from holecard.cards import CARDS
from holecard.poker import FOLD, STAY, Game, Move, PokerAgent, View, raise_to
from holecard.poker.agents.champion.heads_up import bucket, find_node, move_of_size
from holecard.poker.agents.sizing import bet
from holecard.poker.evaluator.holdem import evaluate_7cards
from holecard.poker.game import resume

Range = dict[tuple[int, int], float]

_RIVERS_SAMPLED = 6


class LocalBestResponse(PokerAgent):
    def decide(self, view: View) -> Move:
        if len(view.board) < 4:
            return STAY
        game, held = _follow(view)
        wins = self._chances_to_win(view, held)

        def chance(weights: Range) -> float:
            return sum(weight * wins[hand] for hand, weight in weights.items()) / (sum(weights.values()) or 1)

        worth: dict[Move, float] = {STAY: chance(held) * (view.pot + view.to_call) - view.to_call}
        for move in (bet(view, 0.5), bet(view, 1), raise_to(view.max_raise)) if view.can_raise else ():
            after = game.copy()
            after.play(move)
            folding = _after(held, after.view(), FOLD)
            if folding is not held:
                calling = {hand: weight - folding[hand] for hand, weight in held.items()}
                folds, cost = sum(folding.values()) / sum(held.values()), move.to - view.bet
                called = chance(calling) * (view.pot + 2 * cost - view.to_call) - cost
                worth[move] = folds * view.pot + (1 - folds) * called
        best = max(worth, key=worth.__getitem__)
        return FOLD if worth[best] < 0 and view.to_call else best

    def _chances_to_win(self, view: View, held: Range) -> Range:
        own, board = [card.id for card in view.cards], [card.id for card in view.board]
        unseen = [card for card in range(52) if card not in own + board]
        boards = [[*board, card] for card in self.random.sample(unseen, _RIVERS_SAMPLED)] if len(board) < 5 else [board]
        mine = [evaluate_7cards(*own, *whole) for whole in boards]
        wins = {}
        for hand in held:
            pairs = [
                (ours, evaluate_7cards(*hand, *whole))
                for ours, whole in zip(mine, boards, strict=True)
                if whole[-1] not in hand
            ]
            wins[hand] = sum((ours < theirs) + (ours <= theirs) for ours, theirs in pairs) / 2 / len(pairs)
        return wins


def _follow(view: View) -> tuple[Game, Range]:
    """The game so far, and Champion's range in it."""
    unseen = [card for card in CARDS if card not in (*view.cards, *view.board)]
    holes = (*view.cards, *unseen[:2]) if view.position == 0 else (*unseen[:2], *view.cards)
    game = resume(view.setup, (*holes, *view.board, *unseen[2:]))
    held: Range = dict.fromkeys(combinations([card.id for card in unseen], 2), 1.0)
    for action in view.actions:
        if not action.forced:
            if action.seat != view.seat and any((narrower := _after(held, game.view(), action.as_move())).values()):
                held = narrower
            game.play(action.as_move())
    return game, held


def _after(held: Range, theirs: View, move: Move) -> Range:
    """Each hand's weight, times its chance to make this move. Off the trained tree it is the same range."""
    node = find_node(theirs)
    if node is None:
        return held
    matching = [move_of_size(size, node, theirs) == move for size in node.sizes]
    board, after = [card.id for card in theirs.board], {}
    for hand, weight in held.items():
        weights = node.weights_of(bucket(hand, board)) if weight else b""
        total = sum(weights)
        after[hand] = weight * (
            sum(one for one, same in zip(weights, matching, strict=True) if same) / total if total else 0.5
        )
    return after
