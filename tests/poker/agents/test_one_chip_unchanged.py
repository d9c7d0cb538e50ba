"""A seed gives the same one-chip games as in release 0.1.0, from which these digests were taken."""

from hashlib import sha256

import pytest

from holecard.poker import PokerMaster

TABLES = {
    "Climber Bluffer Profiler Chaser Accountant Bully Rock Latecomer Calculator Detective": "a31b86d7470e770f",
    "Climber Bluffer Profiler Chaser Accountant Bully": "bbe491c8f96726ae",
    "Rock Latecomer Calculator Detective AlwaysStay Random": "6fda9f237e5dd594",
    "Bully Detective AlwaysFold": "6ec2616e53be5204",
    "Climber Bluffer": "a71ce14dd43351cb",
    "Profiler Chaser": "528b85031121cb7b",
    "Accountant Bully": "db2e0f76140e6abe",
    "Rock Latecomer": "b6860194d73f3445",
    "Calculator Detective": "bcb0d9df5b44b7b6",
}


def digest(table):
    names = table.split()
    moves = [
        [(action.seat, action.round, action.move) for action in record.actions]
        for record in PokerMaster(len(names), 1000, 150, names, seed=15).play()
    ]
    return sha256(repr(moves).encode()).hexdigest()[:16]


@pytest.mark.parametrize("table", TABLES)
def test_every_move_is_as_released(table):
    assert digest(table) == TABLES[table]
