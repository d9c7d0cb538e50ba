"""What a host can choose, and the limits that no host can change."""

from typing import Literal, NoReturn

import msgspec

from holecard.cards import MOST_DECKS, Deck
from holecard.errors import HolecardError, quoted

SEATS = 6
MOST_HANDS = 4
MOST_CHIPS = 1_000_000
TENTHS = 10
"""Money is counted in tenths of a chip, in which half a bet, 3:2 and 6:5 are all whole numbers."""

_RANGES = {
    "decks": (1, MOST_DECKS),
    "penetration": (0, 100),
    "chips": (1, MOST_CHIPS),
    "min_bet": (1, MOST_CHIPS),
    "max_bet": (1, MOST_CHIPS),
}
_CHOICES = {"rules": ("classic", "casino"), "blackjack_pays": ("3:2", "6:5")}
_SWITCHES = ("hit_soft_17", "double_after_split", "surrender")


class HouseRules(msgspec.Struct, frozen=True, kw_only=True):
    """A table's rules. Amounts here are whole chips. Classic rules ignore every other field."""

    rules: Literal["classic", "casino"] = "classic"
    decks: int = 6
    penetration: int = 75
    chips: int = 1000
    min_bet: int = 10
    max_bet: int = 500
    blackjack_pays: Literal["3:2", "6:5"] = "3:2"
    hit_soft_17: bool = False
    double_after_split: bool = True
    surrender: bool = False

    def __post_init__(self) -> None:
        for name, (first, second) in _CHOICES.items():
            if getattr(self, name) not in (first, second):
                self._refuse(name, f'"{first}" or "{second}"')
        for name, (least, most) in _RANGES.items():
            value = getattr(self, name)
            if type(value) is not int or not least <= value <= most:
                self._refuse(name, f"a whole number from {least} to {most:,}")
        for name in _SWITCHES:
            if type(getattr(self, name)) is not bool:
                self._refuse(name, "true or false")
        for name in ("max_bet", "chips"):
            if getattr(self, name) < self.min_bet:
                self._refuse(name, f"at least 'min_bet' ({self.min_bet:,})")

    def _refuse(self, name: str, wanted: str) -> NoReturn:
        raise HolecardError("bad_option", f"'{name}' must be {wanted}, not {quoted(getattr(self, name))}.")

    @property
    def casino(self) -> bool:
        return self.rules == "casino"

    @property
    def shoe_decks(self) -> int:
        return self.decks if self.casino else 1

    @property
    def dealer_hits_soft_17(self) -> bool:
        return self.casino and self.hit_soft_17

    def natural_pays(self, bet: int) -> int:
        return bet * 3 // 2 if self.blackjack_pays == "3:2" else bet * 6 // 5

    def retires(self, deck: Deck) -> bool:
        """Whether the round that just ended was this deck's last."""
        return not self.casino or deck.drawn * 100 >= self.penetration * deck.decks * 52

    def check_bet(self, bet: int, chips: int) -> None:
        """Refuse a bet that the table does not take or the player cannot pay. Both are in tenths."""
        if type(bet) is not int or bet % TENTHS or not self.min_bet * TENTHS <= bet <= self.max_bet * TENTHS:
            raise HolecardError("bad_bet", f"A bet is a whole number of chips from {self.min_bet} to {self.max_bet}.")
        check_chips("That bet", bet, chips)


def check_chips(purpose: str, cost: int, chips: int) -> None:
    if cost > chips:
        message = f"{purpose} takes {_in_chips(cost)} chips, and you have {_in_chips(chips)}."
        raise HolecardError("not_enough_chips", message)


def _in_chips(tenths: int) -> str:
    return f"{tenths / TENTHS:,.1f}".removesuffix(".0")


CLASSIC = HouseRules()
