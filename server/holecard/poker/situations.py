"""Builds a `View` from a few facts, to test one decision."""

from collections.abc import Iterable

from holecard.cards import CARDS, parse_cards
from holecard.errors import HolecardError
from holecard.poker.engine.dealer import MOST_PLAYERS
from holecard.poker.engine.game import Game, resume
from holecard.poker.engine.setup import ONE_CHIP, ROUNDS, Cards, Setup
from holecard.poker.engine.validation import check_count, check_game, check_stakes
from holecard.poker.moves import STAY, raise_to
from holecard.poker.view import View

_ROUND_OF_BOARD = dict(zip((0, 3, 4, 5), ROUNDS, strict=True))
_DEEP_STACK = 10**16


def situation(
    cards: str | Iterable[str],
    board: str | Iterable[str] = "",
    *,
    game: str = ONE_CHIP,
    pot: int | None = None,
    to_call: int | None = None,
    opponents: int = 1,
    behind: int | None = None,
    chips: int = 200,
    blinds: tuple[int, int] | None = None,
) -> View:
    """A view of a player who holds `cards` and `chips`, and is to act.

    The view has a real history. Everyone has stayed so far, the player before you made the bet that you face, and
    the rest of the `pot` was paid as antes. `behind` opponents have a later position; by default, as few as possible.
    """
    game = check_game(game)
    stakes = check_stakes(game, blinds, 0)
    own, shared = _check_cards(cards, board)
    round = _ROUND_OF_BOARD[len(shared)]
    seats = tuple(range(1 + check_count(opponents, "bad_opponents", "opponents", 1, MOST_PLAYERS - 1)))
    chips = check_count(chips, "bad_chips", "chips", len(ROUNDS) - ROUNDS.index(round) if game == ONE_CHIP else 1)
    if to_call is not None:
        to_call = check_count(to_call, "bad_call", "to_call", 0, chips)
        if game == ONE_CHIP and to_call != 1:
            raise HolecardError("bad_call", 'In one-chip hold\'em, to_call is always 1. Add game="no-limit".')
    pot = None if pot is None else check_count(pot, "bad_pot", "pot", 0)
    positions = seats[::-1] if behind is None else [seats[-1 - check_count(behind, "bad_seat", "behind", 0, opponents)]]

    spare = [card for card in CARDS if card not in (*own, *shared)]
    least_pots = []
    for position in positions:
        deck = [*spare[: 2 * position], *own, *spare[2 * position : 2 * opponents], *shared, *spare[2 * opponents :]]
        names = tuple("You" if seat == position else f"Seat {seat}" for seat in seats)
        setup = Setup(game, 1, seats[-1], stakes, seats, names, (_DEEP_STACK,) * len(seats))
        if not (played := _play_to_the_decision(resume(setup, deck), position, round, to_call)):
            continue
        view = played.view()
        if pot is not None and pot < view.pot:
            least_pots.append(view.pot)
            continue
        each, odd = divmod(0 if pot is None else pot - view.pot, len(seats))
        antes = [each + (seat < odd) for seat in seats]
        stacks = tuple(chips + _DEEP_STACK - view.chips + ante for ante in antes)
        found = resume(setup._replace(stacks=stacks), deck, played.moves, antes if any(antes) else ())
        if found.active == position:
            return found.view()
    if least_pots:
        reason = f"The pot includes this round's bets, so here it must be at least {min(least_pots)}, not {pot}."
        raise HolecardError("bad_pot", reason)
    raise HolecardError("bad_call", f"With these blinds, chips and positions, to_call cannot be {to_call}.")


def _play_to_the_decision(game: Game, seat: int, round: str, to_call: int | None) -> Game | None:
    while game.view().round != round:
        game.play(STAY)
    stayed = game.copy()
    while stayed.active != seat:
        stayed.play(STAY)
    if to_call in (None, stayed.view().to_call):
        return stayed
    while game.active != (seat - 1) % len(game.setup.order):
        game.play(STAY)
    bet = game.view(seat).bet + (to_call or 0)
    if bet <= max(other.bet for other in game.view().seats):
        return None
    # Not through `play`: a bet of less than a full raise is worth testing too, since a short all-in makes one.
    return resume(game.setup, CARDS, (*game.moves, raise_to(bet)))


def _check_cards(cards: str | Iterable[str], board: str | Iterable[str]) -> tuple[Cards, Cards]:
    own, shared = tuple(parse_cards(cards)), tuple(parse_cards(board))
    if len(own) != 2:
        raise HolecardError("bad_hand", f'A player holds two cards, as in "AS KS", not {len(own)}.')
    if len(shared) not in _ROUND_OF_BOARD:
        raise HolecardError("bad_hand", f"The board has 0, 3, 4 or 5 cards, not {len(shared)}.")
    if twice := [card for card in (*own, *shared) if (*own, *shared).count(card) > 1]:
        raise HolecardError("bad_hand", f"{twice[0]} is there twice.")
    return own, shared
