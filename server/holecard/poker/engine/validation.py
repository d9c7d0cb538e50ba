"""Checks the values that a game or a tournament is set up with. Each refusal names its cause."""

from holecard.errors import HolecardError
from holecard.poker.counts import check_count
from holecard.poker.faults import shown, whole_number
from holecard.poker.variants import MOST_PLAYERS, Stakes, Variant

_LONGEST_SEED = 512


def check_seed(seed: object) -> int:
    number = whole_number(seed)
    if number is None or number.bit_length() > _LONGEST_SEED:
        raise HolecardError(
            "bad_seed", f"The seed must be a whole number of at most {_LONGEST_SEED} bits, not {shown(seed)}."
        )
    return number


def check_seats(variant: Variant, seats: int, code: str = "bad_agents") -> None:
    """Refuse a table that is too large for the variant, and name the key that makes it so."""
    if seats > (most := variant.most_seats):
        cause = f"hole_cards and board would need {variant.cards_dealt(seats)} of its {len(variant.deck)} cards"
        cause = f"seats is {most}" if variant.seats or most == MOST_PLAYERS else cause
        raise HolecardError(code, f"{variant.title} has at most {most} players, not {seats}: {cause}.")


def check_stakes(variant: Variant, blinds: object = None, ante: object = None, *, levels: bool = False) -> Stakes:
    """`blinds` or an `ante` of None are the variant's own. `levels` says that the stakes are to rise."""
    least = 1 if variant.ante and not variant.has_blinds else 0
    ante = variant.ante if ante is None else check_count(ante, "bad_ante", "The ante", least)
    if not variant.betting.can_raise and (blinds is not None or ante or levels):
        raise HolecardError("bad_blinds", f"{variant.title} has no blinds, antes or levels: those are for no-limit.")
    if blinds is None:
        if levels and not (variant.has_blinds or ante):
            raise HolecardError("bad_levels", f"{variant.title} has no blinds or ante, so there is nothing to double.")
        return variant.stakes._replace(ante=ante)
    if not variant.has_blinds:
        raise HolecardError("bad_blinds", f"{variant.title} has no blinds. Set its stakes with the ante.")
    if not isinstance(blinds, tuple | list) or len(blinds) != 2:
        raise HolecardError("bad_blinds", f"The blinds must be two numbers, such as (1, 2), not {shown(blinds)}.")
    small = check_count(blinds[0], "bad_blinds", "The small blind", 1)
    return Stakes(small, check_count(blinds[1], "bad_blinds", "The big blind", small), ante)
