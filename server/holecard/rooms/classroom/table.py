"""A class as a room's table: its options, the teacher's commands, and what each member sees."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

import msgspec

from holecard.errors import HolecardError
from holecard.league.students.roster import RosterRow
from holecard.poker.variants import read_variant
from holecard.rooms.agents.hand_ins import HandIn
from holecard.rooms.classroom import students, versions
from holecard.rooms.classroom.checks import Checks
from holecard.rooms.classroom.links import Links
from holecard.rooms.classroom.options import deadline_time, describe_changes, read_changes
from holecard.rooms.classroom.runs import Runs
from holecard.rooms.classroom.saved import Saved, Student
from holecard.rooms.classroom.services import ClassServices
from holecard.rooms.table import Command, Reply, RoomApi, Table
from holecard.sandbox.runner.isolation import choose_isolation

_HOUR = 3600


class CancelRuns(Command):
    host_only = True


class RemoveStudent(Command):
    host_only = True
    student: int


class RenameStudent(Command):
    host_only = True
    student: int
    name: str


class ClassTable(Table):
    """Files and tokens travel by routes, not by commands. Those routes call the methods in the second group."""

    commands = {"cancel_runs": CancelRuns, "remove_student": RemoveStudent, "rename_student": RenameStudent}  # noqa: RUF012
    kept = True

    def __init__(self, room: RoomApi, services: ClassServices) -> None:
        super().__init__(room)
        self.saved = Saved()
        self._services = services
        self._checks = Checks(room, services, lambda: self.saved)
        self._runs = Runs(room, services, lambda: self.saved)
        self._new = True

    def configure(self, options: dict[str, object]) -> None:
        saved, old = self.saved, self.saved.options
        new = read_changes(old, options)
        if new.deadline != old.deadline:
            saved.deadline_at = deadline_time(new.deadline) if new.deadline else None
        if new.every_hours != old.every_hours:
            saved.next_run_at = self.room.runtime.now() + new.every_hours * _HOUR if new.every_hours else None
        if new.variant != old.variant:
            self._checks.repeat_all()
            for run in saved.queue:
                if run.entries is None:
                    run.options = new
        saved.options = new
        saved.revision += 1
        saved.changed_since_run |= (new.variant, new.games, new.marks) != (old.variant, old.games, old.marks)
        if not self._new and new != old:
            self.room.announce("rules_changed", f"The teacher changed the class: {describe_changes(old, new)}.")
        self._new = False

    def snapshot(self) -> Saved:
        return self.saved

    def restore(self, snapshot: bytes) -> None:
        self.saved, self._new = msgspec.json.decode(snapshot, type=Saved), False

    def view(self) -> object:
        saved, progress = self.saved, self._runs.progress
        return {
            "options": saved.options,
            "deadline": saved.deadline_at,
            "students": len(saved.students),
            "handed_in": sum(student.versions > 0 for student in saved.students),
            "sandbox_problem": self._services.sandbox_problem,
            "isolation": None if self._services.sandbox_problem else str(choose_isolation()),
            "queue": [run.number for run in saved.queue],
            "progress": msgspec.structs.asdict(progress) if progress and saved.queue else None,
            "ladder": saved.ladder,
            "error": saved.run_error,
            "next_run": saved.next_run_at,
            "finals": saved.finals,
            "revision": saved.revision,
        }

    def private_views(self) -> Mapping[str, object]:
        shown = self.saved.shown_names()
        return {
            student.member: {
                "student": student.number,
                "name": student.name,
                "alias": student.alias,
                "agent": shown.get(student.alias, student.alias),
                "versions": student.versions,
                "checked": student.checked,
                "checking": student.next_check or None,
                "working": student.working or None,
            }
            for student in self.saved.students
            if self.room.connected(student.member)
        }

    def summary(self) -> Mapping[str, object]:
        return {"variant": read_variant(self.saved.options.variant).name, "students": len(self.saved.students)}

    def players(self) -> Collection[str]:
        return {student.member for student in self.saved.students}

    def handle(self, member: str, command: Command) -> Reply:
        saved = self.saved
        match command:
            case CancelRuns() if saved.queue:
                self._runs.cancel()
                self.room.announce("run_cancelled", "The teacher stopped the run.")
            case RemoveStudent():
                student = saved.student(command.student)
                self._refuse_teacher(student)
                self.room.replace_token(student.member)
                saved.students.remove(student)
                saved.changed_since_run = True
                self.room.after_store(self._services.start_waiting_jobs)
            case RenameStudent():
                saved.student(command.student).name = students.student_name(command.name)
        saved.revision += 1
        return None

    def has_work(self) -> bool:
        saved = self.saved
        waiting = saved.queue or any(student.next_check for student in saved.students)
        # Without a sandbox the work waits for a server that has one, which then finds this class by itself.
        return bool(waiting) or (saved.next_run_at is not None and saved.changed_since_run)

    def deadline(self) -> float | None:
        return self.saved.next_run_at

    def expire(self) -> None:
        """A run with the same agents as the last one would tell nobody anything, so it is left out."""
        saved, every = self.saved, self.saved.options.every_hours * _HOUR
        assert saved.next_run_at is not None
        saved.next_run_at += (1 + (self.room.runtime.now() - saved.next_run_at) // every) * every
        if saved.changed_since_run and not saved.queue:
            with suppress(HolecardError):
                self._runs.add()

    def opened(self) -> None:
        self._services.checks.sources[self.room.code] = self._checks.waiting
        self._services.runs.sources[self.room.code] = self._runs.waiting
        self.room.after_store(self._services.start_waiting_jobs)

    def close(self) -> None:
        self.saved.next_run_at = None
        self._runs.cancel()

    def release(self) -> None:
        for queue in (self._services.checks, self._services.runs):
            queue.sources.pop(self.room.code, None)
        self._runs.stop()
        del self._checks, self._runs

    # For routes. Each is part of the current change.

    def take_roster(
        self, teacher_token: str, roster: Sequence[RosterRow], answers: Mapping[int, str], system: str
    ) -> tuple[list[Student], int]:
        """The new students, and how many were in the class already."""
        rows = students.settle(self.saved, students.changes(self.saved, roster), answers)
        added = self.enrol(teacher_token, rows)
        self.saved.roster_system = system or self.saved.roster_system
        return added, len(rows) - len(added)

    def enrol(self, teacher_token: str, rows: Sequence[tuple[Student | None, RosterRow]]) -> list[Student]:
        added = students.enrol(self.room, self.saved, Links(self.room.code, self.saved, teacher_token), rows)
        self.saved.revision += 1
        self.room.log("enrolled", students=len(added))
        return added

    def replace_links(self, teacher_token: str, numbers: Sequence[int]) -> list[Student]:
        links, chosen = Links(self.room.code, self.saved, teacher_token), list(map(self.saved.student, numbers))
        for student in chosen:
            self._refuse_teacher(student)
        for student in chosen:
            self.room.replace_token(student.member, links.new_token(student))
            self.room.log("link_replaced", student=student.number)
        return chosen

    def replace_teacher_link(self, old: str, new: str) -> None:
        Links(self.room.code, self.saved, old).pass_to(new)
        self.room.replace_token(self.room.owner(), new)
        self.room.log("link_replaced", member=self.room.owner())

    def hand_in(self, number: int, hand_in: HandIn, sha256: str, key: str | None) -> int:
        saved, checks = self.saved, not self._services.sandbox_problem
        version = versions.add_version(self.room, saved.student(number), hand_in, sha256, key, checks=checks)
        saved.revision += 1
        self.room.after_store(self._services.start_waiting_jobs)
        return version

    def queue_run(self) -> int:
        return self._runs.add()

    def note_final(self, game: str, code: str) -> None:
        self.saved.finals[game] = code
        what = "a live final" if game == "poker" else "a table with the winner"
        self.room.announce("final", f"The teacher has opened {what}. Its code is {code}.")

    def _refuse_teacher(self, student: Student) -> None:
        """An earlier release let a teacher make a student the host."""
        if student.member == self.room.owner():
            raise HolecardError("not_allowed", f"{student.name} is the host now, and keeps their link.")
