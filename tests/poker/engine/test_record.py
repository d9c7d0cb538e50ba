import json

from holecard.poker import FOLD
from holecard.poker.engine.record import Record
from support.poker import Scripted, played, wild_game


def test_a_game_is_written_with_the_documented_fields():
    line = played([Scripted(), Scripted(FOLD)], deck="AS AD 7S 2D").to_dict()
    assert line == {
        "number": 1,
        "game": "one-chip",
        "button": 1,
        "board": [],
        "showdown": False,
        "seats": [
            {"seat": 0, "agent": "Scripted", "chips": 100, "cards": ["AS", "AD"]},
            {"seat": 1, "agent": "Scripted 2", "chips": 100, "cards": ["7S", "2D"]},
        ],
        "actions": [
            {"seat": 0, "round": "preflop", "move": "stay", "paid": 1},
            {"seat": 1, "round": "preflop", "move": "fold", "paid": 0},
        ],
        "payouts": [{"seat": 0, "chips": 1}],
        "pots": [{"chips": 1, "seats": [0], "winners": [0], "shares": [1]}],
        "faults": [],
    }


def test_a_line_balances_by_itself_and_reads_back_as_the_same_game():
    for record in [played([Scripted(None), Scripted(), Scripted()])] + [wild_game(n)[0] for n in range(200)]:
        line = json.loads(json.dumps(record.to_dict()))
        assert sum(action["paid"] for action in line["actions"]) == sum(payout["chips"] for payout in line["payouts"])
        assert Record.from_dict(line) == record
