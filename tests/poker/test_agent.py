import subprocess
import sys
from random import Random

import holecard.poker
from holecard.poker import FOLD, STAY, PokerAgent, PokerMaster
from support.poker import Scripted, played


def test_an_agent_holds_its_cards_and_chips_and_hands_the_cards_back():
    seen = []

    class Watcher(PokerAgent):
        def decide(self, view):
            seen.append((self.cards, self.chips, folder.cards))
            return STAY

    folder, watcher = Scripted(FOLD), Watcher()
    played([watcher, folder, Scripted()], deck="AS AD 7C 2D KS KD 3H 8H QC JS 4D")
    assert seen[:2] == [(("AS", "AD"), 100, ("7C", "2D")), (("AS", "AD"), 99, ())]
    assert (watcher.cards, watcher.chips) == ((), 104)


def test_an_agent_that_alters_its_count_changes_nothing():
    class Forger(Scripted):
        def decide(self, view):
            self.chips += 1_000
            self.cards = ("AS", "AD")
            return STAY

        def remember(self, hand):
            self.chips = 1_000_000

    def chips(agent):
        return [standing.chips for standing in PokerMaster(2, 50, 30, [agent, Scripted], seed=3).run().standings]

    assert chips(Forger) == chips(Scripted)


def test_an_agent_that_forgets_to_call_the_base_class_still_has_its_own_luck():
    class Forgetful(PokerAgent):
        def __init__(self):
            self.rolls = []

        def decide(self, view):
            self.rolls.append(self.random.random())
            return STAY

    def rolls(seed):
        agents = [Forgetful(), Forgetful()]
        PokerMaster(2, 100, 5, agents, seed=seed).run()
        return agents[0].rolls + agents[1].rolls

    assert rolls(1) == rolls(1)
    assert len({*rolls(1), *rolls(2)}) == 80


def test_an_agent_may_bring_its_own_generator():
    agent = Scripted()
    agent.random = own = Random(5)
    played([agent, Scripted()])
    assert agent.random is own


def test_importing_the_package_loads_no_server_and_no_display():
    heavy = {"flask", "eventlet", "rich", "jinja2", "typer", "sqlalchemy"}
    code = f"import sys; from holecard.poker import *; print({heavy} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


def test_every_public_name_can_be_found():
    assert set(holecard.poker.__all__) <= set(dir(holecard.poker))
    assert not hasattr(holecard.poker, "Nothing")
