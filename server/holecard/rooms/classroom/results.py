"""An assignment's hand-ins and ladder, as the routes show them. Each method's caller has checked who is asking."""

from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import msgspec

from holecard.errors import HolecardError
from holecard.poker.frames.frame import SeatShown
from holecard.poker.variants import Variant, read_variant, variant_in
from holecard.rooms.agents.agent_list import FoundAgent
from holecard.rooms.agents.hand_ins import HandIn, hand_in_address
from holecard.rooms.classroom import records
from holecard.rooms.classroom.messages import ON_THE_LADDER, SLOW_TURN_MS
from holecard.rooms.classroom.saved import Student, Work
from holecard.rooms.classroom.stored_class import StoredClass
from holecard.rooms.classroom.terms import Author
from holecard.rooms.poker_rules import described
from holecard.text import counted


class Status(NamedTuple):
    status: str
    reason: str | None = None


@lru_cache(maxsize=8)
def _ladder_json(stored: bytes, names: tuple[tuple[str, str], ...]) -> bytes:
    """A whole class fetches it at once."""
    run, keys, shown = records.decode(stored, records.Run), ON_THE_LADDER.split(), dict(names)
    run.standings = [_named({key: standing[key] for key in keys}, shown) for standing in run.standings]
    return msgspec.json.encode(run)


def _named(standing: dict[str, Any], names: dict[str, str]) -> dict[str, Any]:
    name = names.get(standing["agent"], standing["agent"])
    return {**standing, "agent": name, "file": standing["file"] and name}


class ClassResults(StoredClass):
    # For anyone.

    def ladder(self) -> object:
        kind = records.kind_in(self.assignment.number, records.RUNS)
        if (stored := records.read_body(self.room.history, kind, self.assignment.ladder)) is None:
            return {"run": None, "standings": []}
        return _ladder_json(stored, tuple(self._shown_names.items()))

    # For one author, and the teacher.

    def hand_ins(self, author: Author) -> list[dict[str, Any]]:
        return [self._hand_in(author, version) for version in self.versions(author)]

    def file(self, author: Author, version: int) -> HandIn:
        is_known = 1 <= version <= self.assignment.work(author).versions
        hand_in = (
            self.services.file(self.room.code, self.assignment.number, author.number, version) if is_known else None
        )
        if hand_in is None:
            raise HolecardError("unknown_version", f"There is no version {version}.")
        return hand_in

    def report(self, author: Author) -> HandIn:
        report, kind = self.assignment.work(author).report, records.reports_of(self.assignment.number, author.number)
        if not report or not (data := records.read_body(self.room.history, kind, report.number)):
            raise HolecardError("unknown_report", "No report has been handed in.")
        return HandIn(report.name, data)

    def results(self, author: Author) -> dict[str, object]:
        placings = self.read_all(records.placings_of(self.assignment.number, author.number), records.Placing)
        if (feedback := self._feedback(author)) is None:
            return {"places": placings, "latest": None, "standing": None}
        latest = msgspec.structs.asdict(feedback)
        latest["losses"] = [{"number": loss.number, "lost": loss.lost} for loss in feedback.losses]
        if (own := latest.pop("standing")) is None and (run := self._run(feedback.run)):
            own = next((one for one in run.standings if one["agent"] == author.alias), None)
        if own:
            against = {self._name(name): met for name, met in own["against"].items()}
            own = _named(own, self._shown_names) | {"against": against}
        return {"places": placings, "latest": latest, "standing": own}

    def replay(self, author: Author, number: int) -> dict[str, object]:
        """One of the student's worst games, with their own cards and those that reached a showdown."""
        feedback = self._feedback(author)
        loss = next((loss for loss in feedback.losses if loss.number == number), None) if feedback else None
        if loss is None:
            raise HolecardError("unknown_game", f"Game {number:,} is not one of this agent's biggest losses.")
        game = msgspec.json.decode(loss.line) | {"number": number}
        own = next(seat["seat"] for seat in game["seats"] if seat["agent"] == author.alias)
        for seat in game["seats"]:
            seat["agent"] = self._name(seat["agent"])
        seats = [SeatShown(seat["seat"], seat["agent"], seat["chips"]) for seat in game["seats"]]
        frames = self.services.poker.replays.frames(msgspec.json.encode(game), seats, hidden=True, own=own)
        variant = variant_in(game)
        return {"frames": frames, "variant": described(variant, variant.stakes)}

    # For the teacher.

    def students(self) -> list[dict[str, object]]:
        return list(self.services.poker.paced(map(self._listed, self.saved.students)))

    def best(self, count: int) -> list[FoundAgent]:
        """The authors at the top of the ladder, each with the version that got there."""
        if (run := self._run(self.assignment.ladder)) is None:
            raise HolecardError("no_ladder", "The ladder has no results yet. Run it first.")
        by_alias = {author.alias: author for author in self.authors.values()}
        best = [by_alias[one["agent"]] for one in run.standings if one["agent"] in by_alias and not one["retired"]]
        if not best:
            raise HolecardError("no_ladder", "No student's agent is on the ladder.")
        code, number = self.room.code, self.assignment.number
        return [
            FoundAgent(
                self._name(one.alias),
                hand_in_address(code, records.work_key(number, one.number), self.on_the_ladder(one)),
            )
            for one in best[:count]
        ]

    def variant(self) -> Variant:
        """Of the last run."""
        return read_variant((self._run(self.assignment.ladder) or self.assignment.options).variant)

    def on_the_ladder(self, author: Author) -> int:
        """The version that the gradebook is about: that of the last run, or else of the next. 0 for none."""
        work = self.assignment.work(author)
        return (self.run_grades and self.run_grades.entries.get(author.number)) or work.working or work.versions

    def is_late(self, author: Author, time: float | None) -> bool:
        return self.assignment.terms.days_late(author, time) > 0

    def version(self, author: Author, number: int) -> records.Version | None:
        kind = records.versions_of(self.assignment.number, author.number)
        return records.read_one(self.room.history, kind, number, records.Version)

    def versions(self, author: Author) -> list[records.Version]:
        return self.read_all(records.versions_of(self.assignment.number, author.number), records.Version)

    def status(self, author: Author, version: records.Version) -> Status:
        work, number, check = self.assignment.work(author), version.version, version.check
        if work.waits_for(number) or (check is None and number < work.recheck):
            return self._waiting(work)
        if check is None:
            return Status(records.UNCHECKED, "A later version works, so this one was not checked.")
        return Status(records.OK if check.ok else records.FAILED, check.reason)

    def _listed(self, student: Student) -> dict[str, object]:
        author, grades, terms = self.authors[student.number], self.run_grades, self.assignment.terms
        work, deadline = self.assignment.work(author), terms.deadline(author)
        row, turn_ms = (grades.rows.get(author.number, {}), grades.turn_ms.get(author.number)) if grades else ({}, None)
        return {
            "student": student.number,
            "name": student.name,
            "alias": student.alias,
            "agent": self._name(author.alias),
            "team": author.students if len(author.students) > 1 else (),
            "extension": None if deadline == terms.deadline_at else deadline,
            "versions": work.versions,
            "working": work.working or None,
            "status": self._latest_status(work),
            "run_problem": self._run_problem(author, work.working),
            "time": work.handed_in_at,
            "late": self.is_late(author, work.handed_in_at),
            "report": work.report,
            "rank": row.get("rank"),
            "skill": row.get("skill"),
            "turn_ms": turn_ms,
            "slow": (turn_ms or 0) >= SLOW_TURN_MS,
        }

    def _waiting(self, work: Work) -> Status:
        if cause := self.services.sandbox_problem or (self.room.closed and "the class is closed"):
            return Status(records.UNCHECKED, f"It is stored, but the server has not run it, because {cause}.")
        trouble = "It is stored. The server had trouble checking it, and will try again."
        return Status(records.CHECKING, trouble if work.lost_checks else None)

    def _latest_status(self, work: Work) -> str | None:
        if not work.versions:
            return None
        if work.waits_for(work.versions):
            return self._waiting(work).status
        return records.OK if work.working == work.versions else records.FAILED

    def _hand_in(self, author: Author, version: records.Version) -> dict[str, object]:
        fields, status = msgspec.structs.asdict(version), self.status(author, version)
        check = fields.pop("check")
        if status.status not in (records.OK, records.FAILED):
            check = records.Check(ok=False)
        return {
            **fields,
            **status._asdict(),
            "by": self._real_names.get(version.by or author.number),
            "late": self.is_late(author, version.time),
            "run_problem": self._run_problem(author, version.version),
            "details": check.details,
            "notes": check.notes,
            "prints": check.prints,
        }

    def _run_problem(self, author: Author, version: int) -> str | None:
        """What went wrong for this version in the last run, though it passed its check."""
        grades = self.run_grades
        row = grades.rows.get(author.number) if grades and version == self.on_the_ladder(author) else None
        if row is None or (row["status"] == "played" and not row["faults"]):
            return None
        faults = f"had {counted(row.get('faults', 0), 'fault')}"
        what = {"played": faults, "retired": "was retired"}.get(row["status"], "did not play")
        return f"It {what} in run {self.assignment.ladder}. {row['note']}"

    def _run(self, number: int | None) -> records.Run | None:
        return self.read(records.RUNS, number, records.Run)

    def _feedback(self, author: Author) -> records.Feedback | None:
        return self.read(records.FEEDBACK, author.number, records.Feedback)

    @cached_property
    def _real_names(self) -> dict[int, str]:
        return {student.number: student.name for student in self.saved.students}

    @cached_property
    def _shown_names(self) -> dict[str, str]:
        return self.saved.shown_names(self.assignment)

    def _name(self, alias: str) -> str:
        return self._shown_names.get(alias, alias)
