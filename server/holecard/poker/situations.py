"""Builds a `View` from a few facts, to test one decision."""

from collections.abc import Iterable

from holecard.errors import HolecardError
from holecard.poker.counts import check_count
from holecard.poker.engine.dealer import check_cards
from holecard.poker.engine.setup import Cards, Setup
from holecard.poker.engine.validation import check_seats, check_stakes
from holecard.poker.game import Game, View, resume
from holecard.poker.moves import STAY, raise_to
from holecard.poker.variants import MOST_PLAYERS, ONE_CHIP, BettingStructure, Given, Variant, read_variant
from holecard.text import counted, listed

_DEEP_STACK = 10**16


def situation(
    cards: str | Iterable[str],
    board: str | Iterable[str] = "",
    *,
    game: Given = ONE_CHIP,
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
    variant = read_variant(game, files=True)
    stakes = check_stakes(variant, blinds)
    own, shared, round = _check_cards(cards, board, variant)
    seats = tuple(range(1 + check_count(opponents, "bad_opponents", "opponents", 1, MOST_PLAYERS - 1)))
    check_seats(variant, len(seats), "bad_opponents")
    chips = check_count(chips, "bad_chips", "chips", max(1, variant.least_chips - variant.rounds.index(round)))
    if to_call is not None:
        to_call = check_count(to_call, "bad_call", "to_call", 0, chips)
        if not variant.betting.can_raise and to_call != 1:
            raise HolecardError("bad_call", 'In one-chip hold\'em, to_call is always 1. Add game="no-limit".')
    pot = None if pot is None else check_count(pot, "bad_pot", "pot", 0)
    positions = seats[::-1] if behind is None else [seats[-1 - check_count(behind, "bad_seat", "behind", 0, opponents)]]

    spare = [card for card in variant.deck if card not in (*own, *shared)]
    least_pots = []
    for position in positions:
        before, held = variant.hole_cards * position, variant.hole_cards * opponents
        deck = [*spare[:before], *own, *spare[before:held], *shared, *spare[held:]]
        names = tuple("You" if seat == position else f"Seat {seat}" for seat in seats)
        setup = Setup(variant.compact, 1, seats[-1], stakes, seats, names, (_DEEP_STACK,) * len(seats))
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
    if game.variant.betting is BettingStructure.LIMIT:
        return _raise_in_turn(game, seat, to_call or 0)
    while game.active != (seat - 1) % len(game.setup.order):
        game.play(STAY)
    bet = game.view(seat).bet + (to_call or 0)
    if bet <= max(other.bet for other in game.view().seats):
        return None
    # Not through `play`: a bet of less than a full raise is worth testing too, since a short all-in makes one.
    return resume(game.setup, game.variant.deck, (*game.moves, raise_to(bet)))


def _raise_in_turn(game: Game, seat: int, to_call: int) -> Game | None:
    """A limit's raises have one size, so the last few players before `seat` raise, one after another."""
    seats, round = len(game.setup.order), game.view().round
    for raisers in range(1, seats):
        played = game.copy()
        while played.active != (seat - raisers) % seats:
            played.play(STAY)
        while played.active != seat and (view := played.view()).can_raise:
            played.play(raise_to(view.min_raise))
        if played.active == seat and (played.view().round, played.view().to_call) == (round, to_call):
            return played
    return None


def _check_cards(cards: str | Iterable[str], board: str | Iterable[str], variant: Variant) -> tuple[Cards, Cards, str]:
    """The hole cards, the board, and the round that has such a board."""
    own, shared = check_cards(cards, variant, "bad_hand"), check_cards(board, variant, "bad_hand")
    if len(own) != variant.hole_cards:
        example = " ".join(sorted(variant.deck, key=lambda card: (card.suit, card.rank))[::-1][: variant.hole_cards])
        holds = counted(variant.hole_cards, "card")
        raise HolecardError("bad_hand", f'A player holds {holds}, as in "{example}", not {len(own)}.')
    round_of = {size: round for round, size in variant.board_sizes.items()}
    if len(shared) not in round_of:
        raise HolecardError(
            "bad_hand", f"The board has {listed([*map(str, round_of)], 'or')} cards, not {len(shared)}."
        )
    if twice := [card for card in (*own, *shared) if (*own, *shared).count(card) > 1]:
        raise HolecardError("bad_hand", f"{twice[0]} is there twice.")
    return own, shared, round_of[len(shared)]
