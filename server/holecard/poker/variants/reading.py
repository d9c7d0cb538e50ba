"""From what a user gives to a variant: a name, an object of keys, or a .toml file."""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike, fspath
from typing import Any

from msgspec.structs import replace

from holecard.errors import HolecardError, quoted
from holecard.poker.faults import shown
from holecard.poker.variants.keys import hyphenated, refuse
from holecard.poker.variants.variant import PRESETS, Variant

Given = str | PathLike[str] | Mapping[str, Any] | Variant

_LONGEST_FILE = 20_000


def read_variant(given: object, *, files: bool = False) -> Variant:
    """The variant that `given` means, or the error `bad_game`.

    Only with `files` may it be a path. That is for Python and the command line, never for what a server was sent.
    """
    if isinstance(given, Variant):
        return _checked_name(given)
    if isinstance(given, Mapping):
        return _from_keys(given)
    if isinstance(given, str) and (preset := PRESETS.get(given) or PRESETS.get(hyphenated(given))):
        return preset
    if files and (isinstance(given, PathLike) or (isinstance(given, str) and given.lower().endswith(".toml"))):
        return _from_file(fspath(given))
    custom = "the path of a .toml file" if files else "an object with a variant's keys"
    raise HolecardError("bad_game", f"The game must be {', '.join(PRESETS)} or {custom}, not {shown(given)}.")


def variant_in(data: Mapping[str, Any]) -> Variant:
    """That of a line of hands.jsonl or of a message, where `game` is its name and `variant` has a custom one's keys."""
    return PRESETS.get(data["game"]) or read_variant(data.get("variant", data["game"]))


def variant_from_toml(data: bytes, name: str = "custom") -> Variant:
    """From the bytes of a file. `name` serves if the file has none."""
    # An agent's process loads this module, and never reads a file.
    from holecard.decoding import decode_toml

    if len(data) > _LONGEST_FILE:
        refuse(f"A variant's file can have at most {_LONGEST_FILE:,} bytes.")
    return _from_keys(decode_toml(data, "bad_game", 'hole_cards = 3 or betting = "limit"'), name)


def _from_file(file: str) -> Variant:
    from pathlib import Path

    path = Path(file)
    try:
        with path.expanduser().open("rb") as opened:
            return variant_from_toml(opened.read(_LONGEST_FILE + 1), path.stem)
    except OSError as error:
        refuse(f"The variant's file {quoted(file, 200)} cannot be read: {error.strerror}.")
    except HolecardError as error:
        refuse(f"{path.name}: {error}")


def _from_keys(given: Mapping[Any, Any], name: str = "custom") -> Variant:
    keys: dict[str, Any] = {}
    for written, value in given.items():
        key = hyphenated(str(written)).replace("-", "_")
        if key not in Variant.__struct_fields__:
            refuse(f"{quoted(written)} is not a key of a variant. The keys are {', '.join(Variant.__struct_fields__)}.")
        if key in keys:
            refuse(f"{key} is given twice.")
        keys[key] = value
    return _checked_name(Variant(**{"name": name, **keys}))


def _checked_name(variant: Variant) -> Variant:
    """Records and reports tell a preset by its name alone, so no other rules may have that name."""
    preset = PRESETS.get(hyphenated(variant.name))
    if preset is None or preset is variant:
        return variant
    if replace(preset, name=variant.name, seats=variant.seats and preset.seats) != variant:
        refuse(f"name {quoted(variant.name)} belongs to a preset with other rules. Give this variant another name.")
    return preset
