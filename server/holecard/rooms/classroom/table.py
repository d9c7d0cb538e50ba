"""A class as a room's table: its options, the teacher's commands, and the work that it has waiting."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress

from msgspec.structs import replace

from holecard.errors import HolecardError
from holecard.rooms.classroom import assignments, students, teams, views
from holecard.rooms.classroom.checks import Checks
from holecard.rooms.classroom.flagging import Flagging
from holecard.rooms.classroom.gradings import Gradings
from holecard.rooms.classroom.parts import Parts
from holecard.rooms.classroom.runs import Runs
from holecard.rooms.classroom.saved import Saved
from holecard.rooms.classroom.services import ClassServices
from holecard.rooms.errors import only_teacher
from holecard.rooms.store import HistoryItem
from holecard.rooms.table import Command, HostCommand, Reply, RoomApi, Table, by_name
from holecard.sandbox.runner.isolation import choose_isolation, sandbox_problem


class CancelRuns(Command):
    assignment: int | None = None


class CancelGrading(Command):
    assignment: int | None = None


class RemoveAssignment(HostCommand):
    assignment: int


class RemoveStudent(HostCommand):
    student: int


class RenameStudent(Command):
    student: int
    name: str


class ClassTable(Table):
    """Files and tokens travel by routes, not by commands."""

    commands = by_name(CancelRuns, CancelGrading, RemoveAssignment, RemoveStudent, RenameStudent)
    kept = private_views_last = True

    def __init__(self, room: RoomApi, services: ClassServices) -> None:
        super().__init__(room)
        self.saved = Saved()
        self._services = services
        shared = room, services, lambda: self.saved
        self.runs, self.gradings = Runs(*shared), Gradings(*shared)
        self._checks, self._flagging = Checks(*shared), Flagging(*shared)
        self._new = True
        self._stored: Parts | None = None
        """None while the class is being made."""
        self._to_store = Parts()
        self._arrived: set[str] = set()

    def configure(self, options: dict[str, object]) -> None:
        first, draft = self.saved.assignment(None), assignments.Draft(options)
        assignments.change(self.room, self.saved, first, draft, announce=not self._new)
        self.note_change()
        self._new = False

    def snapshot(self) -> Saved | None:
        return None if self._stored else self.saved

    def changed_parts(self) -> Iterable[HistoryItem]:
        self._to_store = Parts.of(self.saved)
        return self._to_store.items_since(self._stored) if self._stored else ()

    def keep(self) -> None:
        self._stored = self._to_store
        self._arrived.clear()

    def restore(self, snapshot: bytes) -> None:
        self._stored = self._stored or Parts.read(self.room, snapshot)
        self.saved, self._new = self.as_stored(), False

    def as_stored(self) -> Saved:
        """A copy without the change that may be on its way to the disk."""
        assert self._stored
        saved = self._stored.joined()
        saved.made = self.saved.made
        return saved

    def presence(self, member: str) -> None:
        self._arrived.add(member)

    def view(self) -> object:
        saved, first = self.saved, self.saved.assignment(None)
        progress = {self.runs.playing: self.runs.progress}
        return {
            **views.ladder_view(saved, first, progress.get(first.number)),
            "assignments": [views.assignment_view(saved, one, progress.get(one.number)) for one in saved.assignments],
            "students": len(saved.students),
            "roster_system": saved.roster_system or None,
            "sandbox_problem": sandbox_problem(),
            "isolation": None if sandbox_problem() else str(choose_isolation()),
            "revision": saved.revision,
        }

    def private_views(self) -> Mapping[str, object]:
        saved = self.saved
        touched = views.touched(saved, self._to_store, self._stored or Parts())
        wanted = filter(None, (*touched, *map(saved.student_of, self._arrived)))
        return views.student_views(saved, [one for one in wanted if self.room.connected(one.member)])

    def summary(self) -> Mapping[str, object]:
        variant = self.saved.assignment(None).options.played
        return {"variant": variant.name, "students": len(self.saved.students)}

    def players(self) -> Collection[str]:
        return self.saved.members()

    def handle(self, member: str, command: Command) -> Reply:
        saved = self.saved
        if member != self.room.owner() and not saved.assistant_of(member):
            raise only_teacher()
        match command:
            case CancelRuns() if (assignment := saved.assignment(command.assignment)).queue:
                self.runs.cancel(assignment)
                self.room.announce("run_cancelled", "The teacher stopped the run.")
            case CancelGrading():
                saved.assignment(command.assignment).grading = None
            case RemoveAssignment():
                assignments.remove(saved, saved.assignment(command.assignment))
            case RemoveStudent():
                student = saved.student(command.student)
                students.refuse_owner(self.room, student)
                self.room.replace_token(student.member)
                saved.students.remove(student)
                for assignment in saved.assignments:
                    teams.leave_team(saved, assignment, student.number)
            case RenameStudent():
                saved.put_students([replace(saved.student(command.student), name=students.student_name(command.name))])
        self.note_change()
        return None

    def has_work(self) -> bool:
        # Without a sandbox the work waits for a server that has one, which then finds this class by itself.
        return bool(self._checks.waiting() or self.gradings.waiting()) or any(
            one.queue or one.flags_due or (one.next_run_at is not None and one.changed_since_run)
            for one in self.saved.assignments
        )

    def deadline(self) -> float | None:
        return min((one.next_run_at for one in self.saved.assignments if one.next_run_at is not None), default=None)

    def expire(self) -> None:
        """A run with the same agents as the last one would tell nobody anything, so it is left out."""
        now = self.room.runtime.now()
        for one in self.saved.assignments:
            if one.next_run_at is not None and one.next_run_at <= now:
                every = one.options.every_hours * assignments.HOUR
                one.next_run_at += (1 + (now - one.next_run_at) // every) * every
                if one.changed_since_run and not one.queue:
                    with suppress(HolecardError):
                        self.runs.add(one)
                        self.note_change()

    def opened(self) -> None:
        services, code, gradings, flagging = self._services, self.room.code, self.gradings, self._flagging
        services.checks.sources[code] = self._checks.waiting
        services.gradings.sources[code] = lambda: flagging.waiting() + gradings.waiting()
        services.runs.sources[code] = self.runs.waiting
        self.room.after_store(services.start_waiting_jobs)

    def close(self) -> None:
        for assignment in self.saved.assignments:
            assignment.next_run_at = assignment.grading = None
            self.runs.cancel(assignment)

    def release(self) -> None:
        for queue in (self._services.checks, self._services.gradings, self._services.runs):
            queue.sources.pop(self.room.code, None)
        self.runs.stop()
        del self._checks, self._flagging, self.gradings, self.runs

    def note_change(self) -> None:
        """As part of the current change: pages fetch their lists again, and workers take what is now waiting."""
        self.saved.revision += 1
        self.room.after_store(self._services.start_waiting_jobs)
