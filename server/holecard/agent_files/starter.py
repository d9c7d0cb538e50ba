"""The agent that a new author starts from."""

from pathlib import Path
from string import Template

from holecard.poker.exploitability import can_walk
from holecard.poker.variants import Variant


def starter_source(variant: Variant, name: str, advice: str) -> str:
    """A class of that `name`, with the `advice` in its file's docstring. In a small game it states its chances."""
    template = Path(__file__).with_name("mixed_starter.txt" if can_walk(variant) else "starter.txt")
    return Template(template.read_text("utf-8")).substitute(name=name, advice=advice)
