import json

import msgspec
import pytest

from holecard.poker import PokerMaster, raise_to, wire
from holecard.poker.agent import ProxyAgent
from holecard.poker.faults import LONGEST_MESSAGE, Fault
from holecard.poker.seat import ask, seed_of, tell
from support.poker import Scripted, Wild, played


def sent(data):
    return json.loads(msgspec.json.encode(data))


class Piped(ProxyAgent):
    def __init__(self, agent):
        super().__init__(type(agent).__name__)
        self.far = agent

    def decide(self, view):
        data = sent(wire.view_to_wire(view, seed_of(self)))
        answer = ask(self.far, wire.view_from_wire(data), data["seed"])
        return wire.move_from_wire(sent(wire.move_to_wire(answer)))

    def remember(self, hand):
        data = sent(wire.hand_to_wire(hand, seed_of(self)))
        tell(self.far, wire.hand_from_wire(data), data["seed"])


class Diarist(Wild):
    def decide(self, view):
        self.hands.append((self.cards, self.chips))
        return super().decide(view)

    def remember(self, hand):
        self.hands.append((hand, self.cards, self.chips, self.random.random()))


@pytest.mark.parametrize("options", [{}, {"game": "no-limit", "ante": 1, "blinds": (2, 5)}])
def test_an_agent_sees_and_does_the_same_behind_a_pipe(options):
    near, far = [Diarist() for _ in range(5)], [Diarist() for _ in range(5)]
    for seed in range(8):
        direct = list(PokerMaster(5, 30, 30, near, seed=seed, **options).play())
        assert list(PokerMaster(5, 30, 30, map(Piped, far), seed=seed, **options).play()) == direct
    assert [(agent.views, agent.hands) for agent in near] == [(agent.views, agent.hands) for agent in far]


@pytest.mark.parametrize("answer", [None, "stay", object(), raise_to(4.5), raise_to(-1), raise_to(10**6)])
def test_a_bad_answer_is_the_same_fault_behind_a_pipe(answer):
    direct = played([Scripted(), Scripted(answer)], game="no-limit")
    assert played([Scripted(), Piped(Scripted(answer))], game="no-limit") == direct
    assert len(direct.faults) == 1


@pytest.mark.parametrize("amount", [float("nan"), 10**5000, object(), None, "8", True], ids=type)
def test_an_amount_that_json_cannot_carry_is_still_a_fault_with_the_range(amount):
    (fault,) = played([Scripted(), Piped(Scripted(raise_to(amount)))], game="no-limit").faults
    assert "from 4 to 100" in fault.message


@pytest.mark.parametrize(
    "junk", [None, [], "stay", {}, {"move": []}, {"move": "raise"}, {"fault": 3}, {"fault": "\ud800" * 999}]
)
def test_junk_from_the_wire_is_a_fault_that_can_be_stored(junk):
    with pytest.raises(Fault) as fault:
        wire.move_from_wire(junk)
    assert 0 < len(str(fault.value).encode()) <= LONGEST_MESSAGE
