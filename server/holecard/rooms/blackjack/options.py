"""What the host of a Blackjack table can choose."""

from typing import Annotated

from msgspec import Meta

from holecard.blackjack.rules import HouseRules


class TableOptions(HouseRules, frozen=True, kw_only=True):
    turn_seconds: Annotated[int, Meta(gt=0, le=600)] | Annotated[float, Meta(gt=0, le=600)] = 30
    coach: bool = True

    def house_rules(self) -> HouseRules:
        return HouseRules(**{name: getattr(self, name) for name in HouseRules.__struct_fields__})

    def resets_chips(self, old: "TableOptions") -> bool:
        return (self.rules, self.chips) != (old.rules, old.chips)

    def clears_table(self, old: "TableOptions") -> bool:
        """Whether bets made under the old options must come off. Classic rules ignore the casino's options."""
        return (self.casino or old.casino) and self.house_rules() != old.house_rules()
