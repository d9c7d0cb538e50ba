"""The kinds of poker. Ask a `Variant` what its rules are; never compare its name."""

from holecard.poker.variants.description import describe, rules
from holecard.poker.variants.keys import MOST_PLAYERS, BettingStructure
from holecard.poker.variants.reading import Given, read_variant, variant_from_toml, variant_in
from holecard.poker.variants.variant import NO_LIMIT, ONE_CHIP, PRESETS, ROUNDS, Stakes, Variant, least_bet, title_of

__all__ = [
    "MOST_PLAYERS",
    "NO_LIMIT",
    "ONE_CHIP",
    "PRESETS",
    "ROUNDS",
    "BettingStructure",
    "Given",
    "Stakes",
    "Variant",
    "describe",
    "least_bet",
    "read_variant",
    "rules",
    "title_of",
    "variant_from_toml",
    "variant_in",
]
