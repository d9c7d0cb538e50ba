"""The variants that PHH has a code for."""

from functools import lru_cache

from holecard.poker.variants import PRESETS, Variant

VARIANT_OF_CODE = {
    "NT": PRESETS["no-limit"],
    "FT": PRESETS["limit"],
    "PO": PRESETS["omaha"],
    "NS": PRESETS["short-deck"],
}
_RULES = set(Variant.__struct_fields__) - {"name", "blinds", "ante", "bets", "seats"}


@lru_cache(maxsize=64)
def phh_code(variant: Variant) -> str | None:
    """None if its games cannot be written. The name and the stakes do not matter, since a history has its own."""
    if not variant.has_blinds or variant.bets[::2] != variant.bets[1::2]:
        return None
    for code, preset in VARIANT_OF_CODE.items():
        if all(getattr(variant, key) == getattr(preset, key) for key in _RULES):
            return code
    return None
