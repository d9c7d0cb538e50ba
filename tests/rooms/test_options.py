from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from holecard.errors import HolecardError
from holecard.rooms.options import read_fields


class Fields(Struct):
    turn: str
    seat: int | None = None
    seconds: Annotated[int, Meta(gt=0, le=600)] | Annotated[float, Meta(gt=0, le=600)] = 30
    rules: Literal["casino", "classic"] = "classic"
    lineup: tuple[str, ...] = ()
    chat: bool = True
    options: dict[str, object] | None = None


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"turn": 3}, "'turn' must be text, not 3."),
        ({"seat": 1.5}, "'seat' must be a whole number, not 1.5."),
        ({"seconds": 601}, "'seconds' must be a number that is above 0 and at most 600, not 601."),
        ({"rules": "vegas"}, """'rules' must be "casino" or "classic", not 'vegas'."""),
        ({"lineup": ["a", 2]}, "'lineup' must be a list in which each item is text, not ['a', 2]."),
        ({"chat": "yes"}, "'chat' must be true or false, not 'yes'."),
        ({"options": []}, "'options' must be an object, not []."),
    ],
)
def test_a_bad_field_is_named_with_what_it_must_be(given, message):
    with pytest.raises(HolecardError) as refusal:
        read_fields(Fields, {"turn": "1.1", **given}, "bad_command")
    assert refusal.value.to_dict() == {"code": "bad_command", "message": message}


def test_a_missing_field_is_named():
    with pytest.raises(HolecardError, match="'turn' is missing"):
        read_fields(Fields, {}, "bad_command")
