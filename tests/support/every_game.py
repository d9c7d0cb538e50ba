"""A server on the fake clock that has every kind of room, and people who do something in each."""

from contextlib import suppress
from functools import partial

from holecard.errors import HolecardError
from holecard.league.students.roster import RosterRow
from holecard.rooms import worker_calls
from holecard.rooms.classroom.links import Links
from holecard.rooms.classroom.services import ClassServices
from holecard.rooms.classroom.students import enrol
from holecard.rooms.classroom.table import ClassTable
from holecard.rooms.holdem.agents import worker as holdem_worker
from holecard.rooms.holdem.agents.services import HoldemServices
from holecard.rooms.holdem.table import HoldemTable
from holecard.rooms.poker_services import PokerServices
from holecard.rooms.tournament.playback import WORKER
from holecard.rooms.tournament.table import TournamentTable
from holecard.rooms.tournament.worker import main, messages
from support.fake_clock import FakeServer
from support.holdem import random_move
from support.tournament_worker import WorkerInProcess

GAMES = ("blackjack", "poker", "holdem", "class")

_OPTIONS = {
    "blackjack": {"rules": "casino", "decks": 1, "turn_seconds": 5},
    "poker": {"agents": 4, "chips": 10_000, "games": 500, "variant": "no-limit", "seed": 1},
    "holdem": {"lineup": ["Random"], "turn_seconds": 5, "bank_seconds": 0},
    "class": {},
}
_WORKERS = {
    WORKER: (messages.Request, main.make_handler),
    holdem_worker.__name__: (worker_calls.Call, holdem_worker.make_handler),
}


class EveryGame(FakeServer):
    def _open(self, time):
        super()._open(time)
        self.clock.worker = lambda module, _priority: WorkerInProcess(
            *_WORKERS.get(module, (worker_calls.Call, worker_calls.make_handler))
        )
        poker = PokerServices(self.clock, self.settings, self.store)
        self.add_tables(
            {
                "poker": partial(TournamentTable, services=poker),
                "holdem": partial(HoldemTable, services=HoldemServices(poker)),
                "class": partial(ClassTable, services=ClassServices(poker)),
            }
        )

    def begin(self, game):
        """Make a room with three people in it, and start its play."""
        self.game = game
        self.create(game=game, **_OPTIONS[game])
        self.people = [self.join("Ann", token=self.host_token), self.join("Bo/~"), self.join("Cy")]
        for person in self.people if game in ("blackjack", "holdem") else ():
            person.ok("sit")
        if command := {"poker": "start", "holdem": "deal"}.get(game):
            self.people[0].ok(command)

    def restart(self, after=0):
        super().restart(after)
        self.people = [self.join(token=person.token) for person in self.people]

    def forget_people(self):
        self.people = []

    def act(self, chance):
        """Someone does something, which may be refused."""
        person, roll = chance.choice(self.people), chance.random()
        with suppress(HolecardError):
            if roll < 0.15:
                person.ok("chat", text=f"Message {chance.randrange(100)}")
            elif roll < 0.3:
                self.wait(chance.choice([0.5, 1, 6]))
            else:
                getattr(self, f"_act_at_{self.game}")(person, chance)

    def _act_at_blackjack(self, person, chance):
        if person.seat and person.seat["moves"]:
            person.move(chance.choice(person.seat["moves"]), take=True)
        else:
            person.ok(chance.choice(["bet"] * 6 + ["sit", "sit", "rebuy", "leave"]), amount=10)

    def _act_at_poker(self, _, chance):
        command = chance.choice(["step", "step", "resume", "pause", "speed"])
        self.people[0].ok(command, game=chance.random() < 0.3, factor=chance.choice([1, 2.5, 10]))

    def _act_at_holdem(self, person, chance):
        table = person.table
        active = next((seat["member"] for seat in table["seats"] if seat["seat"] == table["active"]), None)
        if active and chance.random() < 0.8:
            next(one for one in self.people if one.member == active).ok("move", **random_move(table, chance))
        else:
            person.ok(chance.choice(["sit", "sit", "rebuy", "show", "sit_out", "sit_out", "leave"]), out=False)

    def _act_at_class(self, _, chance):
        teacher = self.people[0]
        if chance.random() < 0.4:
            table = teacher.room.table
            links = Links(teacher.room.code, table.saved, None, teacher.token)
            teacher.room.change(lambda: enrol(teacher.room, table.saved, links, [(None, RosterRow("Di"))]))
        else:
            options = {
                "games": chance.choice([100, 200]),
                "marks": chance.sample(["Rock", "Bully"], chance.randrange(3)),
            }
            command = chance.choice(["options", "remove_student"])
            teacher.ok(command, options=options, student=chance.randint(1, 20))
