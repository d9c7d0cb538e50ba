"""A stored class, as its routes show it. Each method's caller has checked who is asking."""

from functools import cached_property
from typing import Any, NamedTuple

import msgspec

from holecard.errors import HolecardError
from holecard.poker.frames.frame import SeatShown
from holecard.poker.variants import Variant, read_variant, variant_in
from holecard.rooms.agents.agent_list import FoundAgent
from holecard.rooms.agents.hand_ins import HandIn, hand_in_address, read_hand_in
from holecard.rooms.classroom import records
from holecard.rooms.classroom.saved import Saved, Student
from holecard.rooms.classroom.services import class_services
from holecard.rooms.poker_rules import described
from holecard.rooms.request import Request
from holecard.rooms.store import decode_stored
from holecard.text import counted

_ON_THE_LADDER = "rank agent file skill skill_interval per_100 luck ahead_of_next games faults retired"


class Status(NamedTuple):
    status: str
    reason: str | None = None


class ClassResults:
    def __init__(self, request: Request) -> None:
        self.room = request.room
        self.saved = decode_stored(self.room.table, Saved)
        self._services = request.service(class_services)

    # For anyone.

    def ladder(self) -> dict[str, object]:
        if (run := self._run(self.saved.ladder)) is None:
            return {"run": None, "standings": []}
        keys = _ON_THE_LADDER.split()
        run.standings = [self._named({key: standing[key] for key in keys}) for standing in run.standings]
        return msgspec.structs.asdict(run)

    # For one student, and the teacher.

    def hand_ins(self, student: Student) -> list[dict[str, object]]:
        return [self._hand_in(student, version) for version in self.versions(student)]

    def file(self, student: Student, version: int) -> HandIn:
        address = hand_in_address(self.room.code, student.number, version)
        hand_in = read_hand_in(self._services.poker.store, address) if 1 <= version <= student.versions else None
        if hand_in is None:
            raise HolecardError("unknown_version", f"There is no version {version}.")
        return hand_in

    def results(self, student: Student) -> dict[str, object]:
        placings = records.read_all(self.room.history, records.placings_of(student.number), records.Placing)
        if (feedback := self._feedback(student)) is None:
            return {"places": placings, "latest": None, "standing": None}
        losses = [{"number": loss.number, "lost": loss.lost} for loss in feedback.losses]
        standings = run.standings if (run := self._run(feedback.run)) else []
        if own := next((one for one in standings if one["agent"] == student.alias), None):
            own = self._named(own) | {"against": {self._name(name): met for name, met in own["against"].items()}}
        return {"places": placings, "latest": {**msgspec.structs.asdict(feedback), "losses": losses}, "standing": own}

    def replay(self, student: Student, number: int) -> dict[str, object]:
        """One of the student's worst games, with their own cards and those that reached a showdown."""
        feedback = self._feedback(student)
        loss = next((loss for loss in feedback.losses if loss.number == number), None) if feedback else None
        if loss is None:
            raise HolecardError("unknown_game", f"Game {number:,} is not one of this agent's biggest losses.")
        game = msgspec.json.decode(loss.line) | {"number": number}
        own = next(seat["seat"] for seat in game["seats"] if seat["agent"] == student.alias)
        for seat in game["seats"]:
            seat["agent"] = self._name(seat["agent"])
        seats = [SeatShown(seat["seat"], seat["agent"], seat["chips"]) for seat in game["seats"]]
        frames = self._services.poker.replays.frames(msgspec.json.encode(game), seats, hidden=True, own=own)
        variant = variant_in(game)
        return {"frames": frames, "variant": described(variant, variant.stakes)}

    # For the teacher.

    def students(self) -> list[dict[str, object]]:
        rows = self.grades.rows if self.grades else {}
        return [
            {
                "student": student.number,
                "name": student.name,
                "alias": student.alias,
                "versions": student.versions,
                "working": student.working or None,
                "status": self._latest_status(student),
                "run_problem": self._run_problem(student, student.working),
                "time": student.handed_in_at,
                "late": self.saved.is_late(student.handed_in_at),
                "rank": rows.get(student.number, {}).get("rank"),
                "skill": rows.get(student.number, {}).get("skill"),
            }
            for student in self.saved.students
        ]

    def best(self, count: int) -> list[FoundAgent]:
        """The students at the top of the ladder, each with the version that got there."""
        if (run := self._run(self.saved.ladder)) is None:
            raise HolecardError("no_ladder", "The ladder has no results yet. Run it first.")
        by_alias = {student.alias: student for student in self.saved.students}
        best = [by_alias[one["agent"]] for one in run.standings if one["agent"] in by_alias and not one["retired"]]
        if not best:
            raise HolecardError("no_ladder", "No student's agent is on the ladder.")
        code = self.room.code
        return [
            FoundAgent(self._name(one.alias), hand_in_address(code, one.number, self.graded(one)))
            for one in best[:count]
        ]

    def variant(self) -> Variant:
        """Of the last run."""
        return read_variant((self._run(self.saved.ladder) or self.saved.options).variant)

    @cached_property
    def grades(self) -> records.Grades | None:
        return records.read_one(self.room.history, records.GRADES, self.saved.ladder, records.Grades)

    def graded(self, student: Student) -> int:
        """The version that the gradebook is about: that of the last run, or else of the next. 0 for none."""
        return (self.grades and self.grades.entries.get(student.number)) or student.working or student.versions

    def version(self, student: Student, number: int) -> records.Version | None:
        return records.read_one(self.room.history, records.versions_of(student.number), number, records.Version)

    def versions(self, student: Student) -> list[records.Version]:
        return records.read_all(self.room.history, records.versions_of(student.number), records.Version)

    def status(self, student: Student, version: records.Version) -> Status:
        number, check = version.version, version.check
        if student.waits_for(number) or (check is None and number < student.recheck):
            return self._waiting(student)
        if check is None:
            return Status(records.UNCHECKED, "A later version works, so this one was not checked.")
        return Status(records.OK if check.ok else records.FAILED, check.reason)

    def _waiting(self, student: Student) -> Status:
        if cause := self._services.sandbox_problem or (self.room.closed and "the class is closed"):
            return Status(records.UNCHECKED, f"It is stored, but the server has not run it, because {cause}.")
        trouble = "It is stored. The server had trouble checking it, and will try again."
        return Status(records.CHECKING, trouble if student.lost_checks else None)

    def _latest_status(self, student: Student) -> str | None:
        if not student.versions:
            return None
        if student.waits_for(student.versions):
            return self._waiting(student).status
        return records.OK if student.working == student.versions else records.FAILED

    def _hand_in(self, student: Student, version: records.Version) -> dict[str, object]:
        fields, status = msgspec.structs.asdict(version), self.status(student, version)
        check = fields.pop("check")
        if status.status not in (records.OK, records.FAILED):
            check = records.Check(ok=False)
        return {
            **fields,
            **status._asdict(),
            "late": self.saved.is_late(version.time),
            "run_problem": self._run_problem(student, version.version),
            "details": check.details,
            "notes": check.notes,
            "prints": check.prints,
        }

    def _run_problem(self, student: Student, version: int) -> str | None:
        """What went wrong for this version in the last run, though it passed its check."""
        row = self.grades.rows.get(student.number) if self.grades and version == self.graded(student) else None
        if row is None or (row["status"] == "played" and not row["faults"]):
            return None
        faults = f"had {counted(row.get('faults', 0), 'fault')}"
        what = {"played": faults, "retired": "was retired"}.get(row["status"], "did not play")
        return f"It {what} in run {self.saved.ladder}. {row['note']}"

    def _run(self, number: int | None) -> records.Run | None:
        return records.read_one(self.room.history, records.RUNS, number, records.Run)

    def _feedback(self, student: Student) -> records.Feedback | None:
        return records.read_one(self.room.history, records.FEEDBACK, student.number, records.Feedback)

    @cached_property
    def _shown_names(self) -> dict[str, str]:
        return self.saved.shown_names()

    def _name(self, alias: str) -> str:
        return self._shown_names.get(alias, alias)

    def _named(self, standing: dict[str, Any]) -> dict[str, Any]:
        name = self._name(standing["agent"])
        return {**standing, "agent": name, "file": standing["file"] and name}
