"""A history's amounts as whole chips, which is all that the engine counts in."""

from collections.abc import Iterable
from decimal import Decimal

_FINEST = 8
_ENDLESS = 10**40


class Money:
    """The smallest unit of a hand: 1, or a cent if any amount is written with cents, or finer still if one needs it."""

    def __init__(self, amounts: Iterable[Decimal]) -> None:
        self.places = max(map(_places, amounts))

    def chips(self, amount: Decimal) -> int:
        return _ENDLESS if amount.is_infinite() else round(amount.scaleb(self.places))

    def amount(self, chips: int) -> Decimal:
        return Decimal("inf") if chips > _ENDLESS // 2 else Decimal(chips).scaleb(-self.places)


def _places(amount: Decimal) -> int:
    if amount.is_infinite():
        return 0
    # Rounding first reads 0.30000000000000004, which a program that counts in floats writes, as 0.30.
    needed = -int(round(amount, _FINEST).normalize().as_tuple().exponent)
    return max(needed, 2) if needed > 0 or amount.as_tuple().exponent == -2 else 0
