"""A tournament as a room's table: its options, the host's commands, remote seats and the public view."""

from collections.abc import Collection, Mapping

import msgspec
from msgspec.structs import asdict, replace

from holecard.errors import HolecardError
from holecard.rooms.access.secrets import new_token, token_hash
from holecard.rooms.table import Command, Reply, RoomApi, Table
from holecard.rooms.tournament.commands import COMMANDS, Attach, Finish, Invite, Move, Pause, Resume, Speed, Start, Step
from holecard.rooms.tournament.frames import pace
from holecard.rooms.tournament.frames.frame import Frame, SeatShown
from holecard.rooms.tournament.options import CHANGEABLE_IN_PLAY, TournamentPlan, amend
from holecard.rooms.tournament.playback import Playback
from holecard.rooms.tournament.saved import DONE, PAUSED, RUNNING, WAITING, RemoteSeat, Saved
from holecard.rooms.tournament.scores import Scores
from holecard.rooms.tournament.services import services

_PHASES = {WAITING: "has not started", RUNNING: "is already running", PAUSED: "is paused", DONE: "is over"}


class TournamentTable(Table):
    commands = COMMANDS

    def __init__(self, room: RoomApi) -> None:
        super().__init__(room)
        self._playback = Playback(room)
        self._switchboard = self._playback.switchboard
        self._made = False
        self._awake = False

    @property
    def saved(self) -> Saved:
        return self._playback.saved

    def configure(self, options: dict[str, object]) -> None:
        before = self.saved if self._made else None
        agents = services(self.room.runtime, self.room.settings).agent_list
        terms = amend(before.terms if before else TournamentPlan(), options, agents)
        if before and before.phase != WAITING:
            for name in options:
                same = name != "seed" and getattr(terms.options, name) == getattr(before.terms.options, name)
                if not same and name not in CHANGEABLE_IN_PLAY:
                    raise HolecardError("wrong_phase", f"'{name}' cannot change once the tournament has started.")
            before.terms = replace(before.terms, options=terms.options)
        else:
            self._playback.saved, self._made = _lay_table(terms, before), True
        if before:
            self._seats_changed(before.remote)

    def snapshot(self) -> object:
        return self.saved

    def restore(self, snapshot: bytes) -> None:
        self._playback.saved, self._made = msgspec.json.decode(snapshot, type=Saved), True
        if self._awake:
            self._playback.plan_in(0.5)

    def view(self) -> object:
        saved, seed = self.saved, self.saved.public_seed
        return {
            "phase": saved.phase,
            "finishing": saved.finishing,
            "speed": saved.speed,
            "played": saved.played,
            "hidden": saved.hidden,
            "error": saved.error,
            "seed": seed,
            "seed_text": None if seed is None else str(seed),
            "options": saved.terms.options,
            **asdict(saved.frame),
            **asdict(saved.scores),
            "remote": [
                {
                    "seat": seat.seat,
                    "agent": seat.agent,
                    "status": self._switchboard.status(seat),
                    "member": seat.member,
                }
                for seat in saved.remote
            ],
        }

    def summary(self) -> Mapping[str, object]:
        options = self.saved.terms.options
        return {"phase": self.saved.phase, "variant": options.variant, "agents": options.agents, "games": options.games}

    def handle(self, member: str, command: Command) -> Reply:
        match command:
            case Move():
                self._answer(member, command)
            case Invite():
                return self._invite(command.seat)
            case Attach():
                return self._attach(member, command.invitation)
            case _:
                self._control(command)
                self._playback.changed()
        return None

    def players(self) -> Collection[str]:
        return {seat.member for seat in self.saved.remote if seat.member}

    def busy(self) -> bool:
        return self.saved.moving

    def invited(self, invitation: str) -> bool:
        return self._seat_for(invitation) is not None

    def unmetered(self, member: str) -> bool:
        return self._switchboard.awaits(member)

    def presence(self, member: str) -> None:
        if member in self.players():
            self._playback.changed()

    def remove(self, member: str) -> None:
        for seat in self.saved.remote:
            if seat.member == member:
                seat.member = seat.invitation = None
                self._playback.changed()

    def wake(self) -> None:
        self._awake = True
        self._playback.expect_agents()
        self._playback.changed()

    def close(self) -> None:
        self.saved.stop(DONE)

    def release(self) -> None:
        self._playback.release()

    def _control(self, command: Command) -> None:
        saved = self.saved
        match command:
            case Start():
                self._set_going(WAITING)
                saved.stop(RUNNING)
            case Resume():
                self._set_going(PAUSED)
                saved.stop(RUNNING)
            case Finish():
                self._set_going(WAITING, RUNNING, PAUSED)
                saved.stop(RUNNING)
                saved.finishing = True
            case Pause():
                self._require(RUNNING)
                saved.stop(PAUSED)
            case Step():
                self._set_going(WAITING, RUNNING, PAUSED)
                saved.phase, saved.finishing = PAUSED, False
                saved.steps += 1
                saved.skipping |= command.game
                self._playback.advance()
            case Speed():
                if not pace.SLOWEST <= command.factor <= pace.FASTEST:
                    raise HolecardError("bad_speed", f"The speed must be from {pace.SLOWEST} to {pace.FASTEST:,}.")
                saved.speed = command.factor

    def _require(self, *phases: str) -> None:
        if self.saved.phase not in phases:
            raise HolecardError("wrong_phase", f"The tournament {_PHASES[self.saved.phase]}.")

    def _set_going(self, *phases: str) -> None:
        self._require(*phases)
        if not self.busy():
            self.room.require_capacity()
        self.saved.error = None

    def _seat_for(self, invitation: str) -> RemoteSeat | None:
        hashed = token_hash(invitation)
        return next((seat for seat in self.saved.remote if seat.invitation == hashed), None)

    def _invite(self, number: int) -> Reply:
        self._require(WAITING, RUNNING, PAUSED)
        seat = next((seat for seat in self.saved.remote if seat.seat == number), None)
        if seat is None:
            raise HolecardError("bad_seat", "That is not a remote seat.")
        invitation = new_token()
        self._hand_over(seat, None)
        seat.invitation = token_hash(invitation)
        return {"invitation": invitation, "fragment": f"#invitation={invitation}"}

    def _attach(self, member: str, invitation: str) -> Reply:
        seat = self._seat_for(invitation)
        if seat is None:
            raise HolecardError("bad_invitation", "This invitation is not valid here. Ask the host for a new one.")
        self._hand_over(seat, member)
        self._switchboard.welcome(member)
        self.room.afterwards(lambda: self._switchboard.repeat(member))
        return {"seat": seat.seat, "agent": seat.agent}

    def _hand_over(self, seat: RemoteSeat, member: str | None) -> None:
        if seat.member != member:
            self._unseat(seat)
        seat.member = member
        self._playback.changed()

    def _seats_changed(self, before: list[RemoteSeat]) -> None:
        for seat in before:
            if seat.member not in self.players():
                self._unseat(seat)
        self._playback.changed()

    def _unseat(self, seat: RemoteSeat) -> None:
        if member := seat.member:
            message = "This seat has gone to another connection, or its invitation was withdrawn."
            self.room.afterwards(lambda: self.room.tell(member, "unseated", {"code": "unseated", "message": message}))

    def _answer(self, member: str, command: Move) -> None:
        if member not in self.players():
            raise HolecardError("not_seated", "Only a remote agent can move. Send 'attach' with its invitation first.")
        fields = {name: value for name, value in asdict(command).items() if name != "turn" and value is not None}
        self._switchboard.take(member, command.turn, fields)


def _lay_table(terms: TournamentPlan, before: Saved | None) -> Saved:
    """A tournament that has not started. A remote seat whose name stays keeps its invitation."""
    master = terms.master()
    seats = [SeatShown(seat, name, terms.options.chips) for seat, name in enumerate(master.names)]
    kept = {seat.agent: (seat.invitation, seat.member) for seat in before.remote} if before else {}
    remote = [RemoteSeat(seat, master.names[seat], *kept.get(master.names[seat], ())) for seat in terms.remote_seats]
    return Saved(terms, Frame(seats), Scores.of(master.report()), remote, speed=before.speed if before else 1)
