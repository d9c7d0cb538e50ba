"""A stored class, as its routes show it. Each method's caller has checked who is asking."""

from collections.abc import Iterator
from datetime import UTC, datetime
from importlib.metadata import version as installed_version
from typing import Any

import msgspec

from holecard.errors import HolecardError
from holecard.league.students.gradebook import Row, about_student, rows_csv
from holecard.league.students.roster import RosterEntry
from holecard.poker.frames.frame import Frame, SeatShown
from holecard.rooms.classroom import history
from holecard.rooms.classroom.saved import Saved, Student
from holecard.rooms.classroom.services import ClassServices
from holecard.rooms.poker.agent_list import FoundAgent
from holecard.rooms.poker.uploads import Upload, read_upload, upload_address
from holecard.rooms.saved_room import SavedRoom
from holecard.rooms.store import decode_stored

_MORE_COLUMNS = ("run", "submission", "handed_in", "latest_submission")


class ClassResults:
    def __init__(self, room: SavedRoom, services: ClassServices) -> None:
        self.room = room
        self.saved = decode_stored(room.table, Saved)
        self._services = services

    # For anyone in the room.

    def ladder(self) -> dict[str, object]:
        if (run := self._run()) is None:
            return {"run": None, "standings": []}
        shown = self.saved.shown_names()
        for standing in run.standings if shown else ():
            standing["agent"] = shown.get(standing["agent"], standing["agent"])
            standing["file"] = standing["file"] and standing["agent"]
            standing["against"] = {shown.get(name, name): met for name, met in standing["against"].items()}
        return msgspec.structs.asdict(run)

    # For one student, and the teacher.

    def submissions(self, student: Student) -> list[dict[str, object]]:
        versions = history.read_all(self.room.history, history.versions_of(student.number), history.Version)
        return [self._submission(version) for version in versions]

    def file(self, student: Student, version: int) -> Upload:
        address = upload_address(self.room.code, student.number, version)
        upload = read_upload(self._services.poker.store, address) if 1 <= version <= student.versions else None
        if upload is None:
            raise HolecardError("unknown_version", f"There is no version {version}.")
        return upload

    def results(self, student: Student) -> dict[str, object]:
        feedback = self._feedback(student)
        latest = feedback and {
            **msgspec.structs.asdict(feedback),
            "losses": [{"number": loss.number, "lost": loss.lost} for loss in feedback.losses],
        }
        places = history.read_all(self.room.history, history.places_of(student.number), history.Place)
        return {"places": places, "latest": latest}

    def replay(self, student: Student, number: int) -> list[Frame]:
        """One of the student's worst games, with their own cards and those that reached a showdown."""
        feedback = self._feedback(student)
        loss = next((loss for loss in feedback.losses if loss.number == number), None) if feedback else None
        if loss is None:
            raise HolecardError("unknown_game", f"Game {number:,} is not one of this agent's biggest losses.")
        game, shown = msgspec.json.decode(loss.line) | {"number": number}, self.saved.shown_names()
        own = next(seat["seat"] for seat in game["seats"] if seat["agent"] == student.alias)
        for seat in game["seats"]:
            seat["agent"] = shown.get(seat["agent"], seat["agent"])
        seats = [SeatShown(seat["seat"], seat["agent"], seat["chips"]) for seat in game["seats"]]
        return self._services.poker.replays.frames(msgspec.json.encode(game), seats, hidden=True, own=own)

    # For the teacher.

    def students(self) -> list[dict[str, object]]:
        rows = grades.rows if (grades := self._grades()) else {}
        return [
            {
                "student": student.number,
                "name": student.name,
                "alias": student.alias,
                "versions": student.versions,
                "working": student.working or None,
                "status": self._latest_status(student),
                "time": student.handed_in_at,
                "late": self.saved.is_late(student.late, student.handed_in_at),
                "rank": rows.get(student.number, {}).get("rank"),
                "skill": rows.get(student.number, {}).get("skill"),
            }
            for student in self.saved.students
        ]

    def gradebook(self) -> str:
        grades = self._grades()
        rows = [self._row(student, grades) for student in self.saved.students]
        rows.sort(key=lambda row: (not row.get("rank"), row.get("rank"), str(row["name"]).casefold()))
        return rows_csv(rows, grades.holecard_version if grades else installed_version("holecard"), _MORE_COLUMNS)

    def files(self, *, working: bool) -> Iterator[tuple[Student, Upload]]:
        """Everyone's latest upload, or their latest that works."""
        for student in self.saved.students:
            if version := student.working if working else student.versions:
                yield student, self.file(student, version)

    def best(self, count: int) -> list[FoundAgent]:
        """The students at the top of the ladder, each with the version that got there."""
        run, grades, shown = self._run(), self._grades(), self.saved.shown_names()
        if run is None or grades is None:
            raise HolecardError("no_ladder", "The ladder has no results yet. Run it first.")
        by_alias = {student.alias: student.number for student in self.saved.students}
        aliases = [one["agent"] for one in run.standings if one["agent"] in by_alias and not one["retired"]]
        if not aliases:
            raise HolecardError("no_ladder", "No student's agent is on the ladder.")
        addresses = (upload_address(self.room.code, by_alias[one], grades.entries[by_alias[one]]) for one in aliases)
        return [FoundAgent(shown.get(one, one), file) for one, file in zip(aliases[:count], addresses, strict=False)]

    def variant(self) -> str:
        """Of the last run."""
        return run.variant if (run := self._run()) else self.saved.options.variant

    def _run(self) -> history.Run | None:
        return history.read_one(self.room.history, history.RUNS, self.saved.ladder, history.Run)

    def _grades(self) -> history.Grades | None:
        return history.read_one(self.room.history, history.GRADES, self.saved.ladder, history.Grades)

    def _feedback(self, student: Student) -> history.Feedback | None:
        return history.read_one(self.room.history, history.FEEDBACK, student.number, history.Feedback)

    def _waiting_status(self) -> str:
        return history.UNCHECKED if self._services.sandbox_problem or self.room.closed else history.CHECKING

    def _latest_status(self, student: Student) -> str | None:
        if student.checked < student.versions:
            return self._waiting_status()
        return (history.OK if student.working == student.versions else history.FAILED) if student.versions else None

    def _submission(self, version: history.Version) -> dict[str, Any]:
        fields = msgspec.structs.asdict(version) | {"late": self.saved.is_late(version.late, version.time)}
        del fields["check"]
        found = msgspec.structs.asdict(version.check or history.Check(ok=False))
        status = history.OK if found.pop("ok") else history.FAILED if version.check else self._waiting_status()
        if status == history.UNCHECKED:
            cause = self._services.sandbox_problem or "the class is closed"
            found["reason"] = f"It is stored, but the server has not run it, because {cause}."
        return {**fields, "status": status, **found}

    def _row(self, student: Student, grades: history.Grades | None) -> Row:
        row = {**about_student(RosterEntry(student.name, student.ids, student.logins)), "alias": student.alias}
        played = grades.rows.get(student.number) if grades else None
        number = grades.entries[student.number] if grades and played else student.working or student.versions
        version = history.read_one(self.room.history, history.versions_of(student.number), number, history.Version)
        if version is None:
            return {**row, "agent": student.alias, "status": "missing", "note": "Nothing was handed in."}
        shown = self._submission(version)
        not_yet = "It is waiting for its check." if version.check is None else "It has not been in a run yet."
        return {
            **row,
            **(played or {"status": "did not play", "note": shown["reason"] or not_yet}),
            "agent": student.alias,
            "file": version.name,
            "sha256": version.sha256,
            "late": "yes" if shown["late"] else "no",
            "run": self.saved.ladder if played else "",
            "submission": version.version,
            "handed_in": datetime.fromtimestamp(version.time, UTC).isoformat(timespec="seconds"),
            "latest_submission": student.versions,
        }
