import pytest

from holecard.poker import PokerMaster
from holecard.poker.frames.public_game import public_game


@pytest.mark.parametrize("game", ["one-chip", "no-limit", "omaha", {"name": "twist", "hole_cards": 3}])
def test_it_has_the_fields_of_a_record_and_none_that_a_record_gains(game):
    for record in PokerMaster(3, 100, 20, ["Random"] * 3, seed=1, game=game).play():
        whole = record.to_dict()
        seats = [{**seat, "seed": 7} for seat in whole["seats"]]
        public = public_game({**whole, "seats": seats, "deck": "AS"})
        shown = record.pots[0].seats if record.showdown else ()
        face_down = [None] * record.variant.hole_cards
        expected = [seat if seat["seat"] in shown else {**seat, "cards": face_down} for seat in whole["seats"]]
        assert public == {**whole, "seats": expected}
