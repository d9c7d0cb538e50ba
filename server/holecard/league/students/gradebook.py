"""A league's standings.csv: a row for each agent, each submission that did not play, and each student without one."""

from collections.abc import Sequence

from holecard.league.ranking import Ranking
from holecard.league.standings import Standing
from holecard.league.students.matching import match
from holecard.league.students.roster import RosterEntry
from holecard.league.students.submissions import Submission
from holecard.poker.reports.spreadsheet import spreadsheet
from holecard.text import listed

_COLUMNS = (
    "rank agent per_100 low high best_rank worst_rank games faults retired file note "
    "skill skill_low skill_high luck status name student_id login on_roster late alias sha256 version"
)

Row = dict[str, object]


def gradebook_csv(ranking: Ranking, submissions: Sequence[Submission], roster: Sequence[RosterEntry]) -> str:
    """`ranking` must be the full one, with the text of errors."""
    played: dict[str, Row] = {}
    absent: list[Row] = []
    matches = match(submissions, roster)
    with_agent = {students[0] for one, students in zip(submissions, matches, strict=True) if students and not one.stray}
    handed_in: set[RosterEntry] = set()
    for submission, students in zip(submissions, matches, strict=True):
        if submission.stray and (len(students) != 1 or students[0] in with_agent | handed_in):
            continue
        row = _about_submission(submission)
        if len(students) == 1:
            row |= about_student(students[0])
            handed_in.add(students[0])
        elif roster:
            row["on_roster"] = f"unclear: {listed([student.name for student in students])}" if students else "no"
        if submission.reason:
            absent.append({**row, "status": "did not play", "note": submission.reason})
        else:
            played[submission.plays_as] = row
    rows = [{**about_standing(standing), **played.get(standing.agent, {})} for standing in ranking.standings]
    rows += sorted(absent, key=lambda row: str(row["agent"]).casefold())
    unclear = {student for students in matches if len(students) > 1 for student in students}
    for student in roster:
        if student not in handed_in:
            note = "A submission may be theirs: see on_roster." if student in unclear else "Nothing was handed in."
            rows.append({**about_student(student), "agent": student.name, "status": "missing", "note": note})
    return rows_csv(rows, ranking.version)


def rows_csv(rows: Sequence[Row], version: str, more_columns: Sequence[str] = ()) -> str:
    """`version` is Holecard's."""
    columns = [*_COLUMNS.split(), *more_columns]
    blank = {**dict.fromkeys(columns, ""), "games": 0, "faults": 0, "retired": "no", "version": version}
    return spreadsheet(columns, [list((blank | row).values()) for row in rows])


def about_standing(standing: Standing) -> Row:
    return {
        "rank": standing.rank,
        "agent": standing.agent,
        "per_100": standing.per_100,
        **dict(zip(("low", "high"), standing.interval, strict=True)),
        **dict(zip(("best_rank", "worst_rank"), standing.rank_range, strict=True)),
        "games": standing.games,
        "faults": standing.faults,
        "retired": "yes" if standing.retired else "no",
        "note": standing.retired_because or standing.first_fault or "",
        "skill": standing.skill,
        **dict(zip(("skill_low", "skill_high"), standing.skill_interval, strict=True)),
        "luck": standing.luck,
        "status": "retired" if standing.retired else "played" if standing.file else "built in",
    }


def _about_submission(submission: Submission) -> Row:
    return {
        "agent": submission.name,
        "file": submission.file,
        "name": submission.student.name,
        "student_id": submission.student.number,
        "late": "yes" if submission.student.late else "no",
        "alias": submission.alias or "",
        "sha256": submission.sha256,
    }


def about_student(student: RosterEntry) -> Row:
    row: Row = {"name": student.name, "login": next(iter(student.logins), ""), "on_roster": "yes"}
    return {**row, "student_id": student.ids[0]} if student.ids else row
