"""Agents that do as they are told, and single games with a fixed deck."""

from random import Random

from holecard.poker import FOLD, STAY, PokerAgent, raise_to
from holecard.poker.engine.dealer import stacked
from holecard.poker.engine.driver import SeatedPlayers
from holecard.poker.engine.shuffle import shuffle
from holecard.poker.tournament.seating import seat_agents
from holecard.poker.variants import Stakes, read_variant


class Scripted(PokerAgent):
    """Gives its answers in order, then stays. It keeps all that it is shown."""

    def __init__(self, *answers):
        self.answers = list(answers)
        self.views = []
        self.hands = []

    def decide(self, view):
        self.views.append(view)
        return self.answers.pop(0) if self.answers else STAY

    def remember(self, hand):
        self.hands.append(hand)


class Wild(Scripted):
    """Any legal move, from its own generator, with many least raises and all-ins."""

    def decide(self, view):
        self.views.append(view)
        chance = self.random.random()
        if view.can_raise and chance < 0.3:
            small = min(view.max_raise, 2 * view.min_raise)
            return raise_to(
                self.random.choice([view.min_raise, view.max_raise, self.random.randint(view.min_raise, small)])
            )
        return FOLD if chance > (0.8 if view.to_call else 0.97) else STAY


def play_game(players, stacks, *, button, variant, seed, number, stakes=None, deck=None):
    """One game among the seats that have enough chips. `deck` fixes the top cards."""
    seats = [seat for seat, chips in enumerate(stacks) if chips >= variant.least_chips]
    cards, seeds = shuffle(seed, number, len(seats), variant)
    if deck is not None:
        cards = stacked(deck, number, variant)
    return SeatedPlayers(players, seats, button, variant).play(number, stakes or variant.stakes, stacks, cards, seeds)


def played(agents, stacks=None, *, game="one-chip", deck=None, stakes=None, number=1):
    """One game with the button on the last seat, so that a seat's number is its position."""
    stacks = stacks or [100] * len(agents)
    return play_game(
        seat_agents(agents),
        stacks,
        button=len(agents) - 1,
        variant=read_variant(game),
        seed=1,
        number=number,
        stakes=stakes and Stakes(*stakes),
        deck=deck,
    )


def wild_game(number, game="no-limit"):
    """A game of 2 to 10 wild agents, most of them short of chips. Returns the record and the agents."""
    random = Random(number)
    small = random.choice([1, 1, 2, 5])
    big = small + random.choice([small, small, 1, 3])
    depths = random.choice([(2, 6), (2, 10, 30), (10, 30, 100)])
    stacks = [random.randint(1, big * random.choice(depths)) for _ in range(random.randint(2, 10))]
    agents = [Wild() for _ in stacks]
    stakes = (small, big, random.choice([0, 0, 1, 3]))
    return played(agents, stacks, game=game, stakes=stakes, number=number), agents


def stacks_after(record):
    return [seat.after for seat in record.seats]
