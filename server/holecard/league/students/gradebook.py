"""A league's standings.csv: a row for each agent, each hand-in that did not play, and each student without one."""

from collections.abc import Sequence
from typing import NamedTuple

from holecard.agent_files.agent_files import Author
from holecard.league.ranking import Ranking
from holecard.league.standings import Standing
from holecard.league.students.hand_ins import HandIn
from holecard.league.students.matching import Match, match
from holecard.league.students.roster import Roster, RosterRow
from holecard.poker.reports.spreadsheet import spreadsheet

_COLUMNS = (
    "rank agent per_100 low high best_rank worst_rank games faults retired file note "
    "skill skill_low skill_high luck status name student_id login on_roster late alias sha256 version"
)

Row = dict[str, object]


class Credit(NamedTuple):
    """One author of one hand-in, and who that is on the roster."""

    hand_in: HandIn
    author: Author
    match: Match


def credits(hand_ins: Sequence[HandIn], roster: Roster) -> list[Credit]:
    """A stray file is left out, unless it is all that a student handed in."""
    pairs = [(one, author) for one in hand_ins for author in one.authors]
    folders = [author.name for one, author in pairs if one.is_folder and not one.stray]
    matches = match([author for _, author in pairs], roster, folders)
    found = [Credit(one, author, matched) for (one, author), matched in zip(pairs, matches, strict=True)]
    kept = [credit for credit in found if not credit.hand_in.stray]
    credited = {None, *(credit.match.student for credit in kept)}
    return [*kept, *{one.match.student: one for one in found if one.match.student not in credited}.values()]


def gradebook_csv(ranking: Ranking, hand_ins: Sequence[HandIn], roster: Roster) -> str:
    """`ranking` must be the full one, with the text of errors."""
    played: dict[str, list[Row]] = {}
    absent: list[Row] = []
    found = credits(hand_ins, roster)
    for hand_in, author, matched in found:
        row = _about_hand_in(hand_in, author)
        if matched.student:
            row |= about_student(matched.student)
        elif roster.students:
            row["on_roster"] = matched.on_roster
        if hand_in.reason:
            absent.append({**row, "status": "did not play", "note": hand_in.reason})
        else:
            played.setdefault(hand_in.plays_as, []).append(row)
    rows = [about_standing(one) | row for one in ranking.standings for row in played.get(one.agent, [{}])]
    rows += sorted(absent, key=lambda row: str(row["agent"]).casefold())
    credited = {credit.match.student for credit in found}
    unclear = {student for credit in found for student in credit.match.candidates}
    for student in roster.students:
        if student not in credited:
            note = "A hand-in may be theirs: see on_roster." if student in unclear else "Nothing was handed in."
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


def _about_hand_in(hand_in: HandIn, author: Author) -> Row:
    return {
        "agent": hand_in.name,
        "file": hand_in.file,
        "name": author.name,
        "student_id": author.number,
        "login": author.login,
        "late": "yes" if author.late else "no",
        "alias": hand_in.alias,
        "sha256": hand_in.sha256,
    }


def about_student(student: RosterRow) -> Row:
    details = {"student_id": student.ids, "login": student.logins}
    return {"name": student.name, "on_roster": "yes", **{key: values[0] for key, values in details.items() if values}}
