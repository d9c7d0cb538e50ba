"""The kinds of room that a server offers."""

from importlib import import_module

from holecard.rooms.kind import Kind

_FOLDERS = ("blackjack", "tournament", "holdem", "classroom")

KINDS: list[Kind] = [import_module(f"holecard.rooms.{folder}.kind").KIND for folder in _FOLDERS]
