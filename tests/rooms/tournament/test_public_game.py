import json

import pytest

from holecard.poker import PokerMaster
from holecard.rooms.tournament.public_game import public_game


@pytest.mark.parametrize("game", ["one-chip", "no-limit"])
def test_it_has_the_fields_of_a_record_and_none_that_a_record_gains(game):
    for record in PokerMaster(3, 100, 20, ["Random"] * 3, seed=1, game=game).play():
        whole = record.to_dict()
        seats = [{**seat, "seed": 7} for seat in whole["seats"]]
        public = json.loads(public_game(json.dumps({**whole, "seats": seats, "deck": "AS"}).encode()))
        shown = record.pots[0].seats if record.showdown else ()
        expected = [seat if seat["seat"] in shown else {**seat, "cards": [None, None]} for seat in whole["seats"]]
        assert public == {**whole, "seats": expected}
