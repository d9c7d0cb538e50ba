"""A tournament as a room's table: its options, the host's commands and the public view."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

import msgspec
from msgspec.structs import asdict, astuple, replace

from holecard.errors import HolecardError
from holecard.poker.frames.frame import Frame, SeatShown
from holecard.poker.variants import Stakes
from holecard.rooms.agents.agent_list import FoundAgent
from holecard.rooms.agents.remote import Attach, Invite, Move, RemoteSeat
from holecard.rooms.poker_rules import described
from holecard.rooms.poker_services import PokerServices
from holecard.rooms.table import Command, Reply, RoomApi, Table
from holecard.rooms.tournament import pace
from holecard.rooms.tournament.changes import describe_changes
from holecard.rooms.tournament.commands import COMMANDS, Finish, Pause, Resume, Speed, Start, Step
from holecard.rooms.tournament.options import CHANGEABLE_IN_PLAY, TournamentPlan, amend
from holecard.rooms.tournament.playback import Playback
from holecard.rooms.tournament.saved import DONE, PAUSED, RUNNING, WAITING, Saved
from holecard.rooms.tournament.scores import Scores
from holecard.text import counted

_PHASES = {WAITING: "has not started", RUNNING: "is already running", PAUSED: "is paused", DONE: "is over"}

_GAVE_WAY = HolecardError(
    "gave_way",
    "Nobody was watching and the server was full, so this tournament paused to let another run. Nothing is lost.",
)


class TournamentTable(Table):
    commands = COMMANDS

    def __init__(self, room: RoomApi, services: PokerServices) -> None:
        super().__init__(room)
        self.hand_ins: Sequence[FoundAgent] = ()
        """Students' agents that a new table's line-up may name."""
        self._agent_list = services.agent_list
        self._playback = Playback(room, services)
        self._remote = self._playback.remote
        self._configured = False
        self._awake = False

    @property
    def saved(self) -> Saved:
        return self._playback.saved

    def configure(self, options: dict[str, object]) -> None:
        before = self.saved if self._configured else None
        plan = amend(before.plan if before else TournamentPlan(), options, self._agent_list, self.hand_ins)
        if before and (changes := describe_changes(before.plan, plan)):
            self.room.announce("rules_changed", changes)
        if before and before.phase != WAITING:
            for name in options:
                same = name != "seed" and getattr(plan.options, name) == getattr(before.plan.options, name)
                if not same and name not in CHANGEABLE_IN_PLAY:
                    raise HolecardError("wrong_phase", f"'{name}' cannot change once the tournament has started.")
            before.plan = replace(before.plan, options=plan.options)
        else:
            saved = _not_started(plan)
            if before:
                saved.speed = before.speed
                self._pass_on_invitations(before, saved)
            self._playback.saved, self._configured = saved, True
        if before:
            self._playback.changed()

    def snapshot(self) -> object:
        return self.saved

    def restore(self, snapshot: bytes) -> None:
        self._playback.saved, self._configured = msgspec.json.decode(snapshot, type=Saved), True
        if self._awake:
            self._playback.continue_in(0.5)

    def view(self) -> object:
        saved, seed = self.saved, self.saved.public_seed
        store_error, options, blinds = self._store_error, saved.plan.options, saved.frame.blinds
        return {
            "phase": PAUSED if store_error else saved.phase,
            "finishing": saved.finishing and not store_error,
            "ended_early": saved.ended_early,
            "speed": saved.speed,
            "played": saved.played,
            "hidden": saved.hidden,
            "error": store_error.to_dict() if store_error else saved.error,
            "seed": seed,
            "seed_text": None if seed is None else str(seed),
            "options": options,
            "variant": described(options.played, Stakes(*astuple(blinds)) if blinds else options.stakes),
            **asdict(saved.frame),
            **asdict(saved.scores),
            "remote": self._remote.view(),
            "outcome": _outcome(saved) if saved.phase == DONE and not store_error else None,
        }

    def summary(self) -> Mapping[str, object]:
        options = self.saved.plan.options
        size = {"agents": options.agents, "games": options.games}
        return {"phase": self.saved.phase, "variant": options.played.name, **size}

    def handle(self, member: str, command: Command) -> Reply:
        match command:
            case Move():
                self._remote.answer(member, command)
                return None
            case Invite():
                self._require(WAITING, RUNNING, PAUSED)
                reply = self._remote.invite(command.seat)
            case Attach():
                reply = self._remote.attach(member, command.invitation)
            case _:
                self._control(command)
                if isinstance(command, Finish):
                    self.room.announce("finishing", "The host skipped to the end.")
                reply = None
        self._playback.changed()
        return reply

    def players(self) -> Collection[str]:
        return self._remote.members()

    def is_running(self) -> bool:
        return self.saved.advancing

    def pause_unwatched(self) -> None:
        saved = self.saved
        if saved.phase == RUNNING:
            saved.was_finishing, saved.error = saved.finishing, _GAVE_WAY.to_dict()
            self.room.announce(_GAVE_WAY.code, _GAVE_WAY.message)
        if saved.advancing:
            saved.enter(PAUSED)
            self._playback.changed()

    def invited(self, invitation: str) -> bool:
        return self._remote.invited(invitation)

    def unmetered(self, member: str) -> bool:
        return self._remote.awaits(member)

    def presence(self, member: str) -> None:
        saved = self.saved
        if saved.error and saved.error["code"] == _GAVE_WAY.code and self.room.connected(member):
            with suppress(HolecardError):
                self._control(Finish() if saved.was_finishing else Resume())
                self._playback.expect_agents()
                self._playback.changed()
        if member in self.players():
            self._playback.changed()

    def remove(self, member: str) -> None:
        self._remote.withdraw(member)
        self._playback.changed()

    def opened(self) -> None:
        self._awake = True
        self._playback.expect_agents()
        self._playback.changed()

    def close(self) -> None:
        self.saved.enter(DONE)
        self.saved.error = None

    def release(self) -> None:
        self._playback.release()

    @property
    def _store_error(self) -> HolecardError | None:
        """With one, it is shown as paused, although the snapshot, which cannot be written, says otherwise."""
        return self._playback.store_error if self.saved.advancing else None

    def _pass_on_invitations(self, before: Saved, after: Saved) -> None:
        """A remote seat keeps its invitation and its agent if it keeps its name, or is renamed in its place."""
        old_names = before.plan.options.remote
        left = dict(enumerate(before.remote))
        same_name: dict[int, RemoteSeat] = {}
        for place, name in enumerate(after.plan.options.remote):
            if (old := next((old for old in left if old_names[old] == name), None)) is not None:
                same_name[place] = left.pop(old)
        for place, seat in enumerate(after.remote):
            if (source := same_name.get(place) or left.pop(place, None)) and source.invitation:
                seat.invitation, seat.member = source.invitation, source.member
                if seat.agent != source.agent:
                    text = f"The remote seat {source.agent} is now called {seat.agent}. Its invitation still works."
                    self.room.announce("seat_renamed", text)
        self._remote.removed(left.values())

    def _control(self, command: Command) -> None:
        saved = self.saved
        match command:
            case Start():
                self._prepare_to_play(WAITING)
                saved.enter(RUNNING)
            case Resume():
                self._prepare_to_play(saved.phase if self._store_error else PAUSED)
                saved.enter(RUNNING)
            case Finish():
                self._prepare_to_play(WAITING, RUNNING, PAUSED)
                saved.enter(RUNNING)
                saved.finishing = True
            case Pause():
                self._require(RUNNING)
                saved.enter(PAUSED)
            case Step():
                self._prepare_to_play(WAITING, RUNNING, PAUSED)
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

    def _prepare_to_play(self, *phases: str) -> None:
        self._require(*phases)
        if not self.is_running():
            self.room.require_capacity()
        self.saved.error = None


def _not_started(plan: TournamentPlan) -> Saved:
    master = plan.master()
    seats = [SeatShown(seat, name, plan.options.chips) for seat, name in enumerate(master.names)]
    remote = [RemoteSeat(seat, master.names[seat]) for seat in plan.remote_seats]
    return Saved(plan, Frame(seats), Scores.of(master.report(), {}), remote)


def _outcome(saved: Saved) -> dict[str, object]:
    standings = saved.scores.standings
    seats = {
        own.seat: f"{own.agent} is number {own.rank} of {len(standings)}, "
        f"with {counted(own.chips, 'chip')} and {counted(own.faults, 'fault')}."
        for own in standings
        if own.seat in saved.plan.remote_seats
    }
    return {"message": f"The tournament is over after {counted(saved.played, 'game')}.", "seats": seats, "final": True}
