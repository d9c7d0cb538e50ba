"""What the importers need is from Canvas's lib/gradebook_importer.rb, and from Moodle's
grade/import/csv/classes/load_data.php and mod/assign/feedback/offline/importgradeslib.php."""

import pytest

from holecard.grading.exports import Column, Row, grades_csv, system_csv
from holecard.league.students.roster import RosterRow, parse_roster

TWO = [Column("First", 100), Column("=Second", 7.5)]


def exported(roster, columns, *points):
    read = parse_roster(roster.encode())
    rows = [*map(Row, read.students, points), Row(RosterRow("Stranger"), [1] * len(columns))]
    text = system_csv(read.system, columns, rows)
    return text and text.lstrip("\ufeff").splitlines()


def test_canvas_gets_its_own_columns_first_and_the_points_possible():
    roster = (
        "Student,ID,SIS User ID,SIS Login ID,Integration ID,Section,Quiz (7),Current Score\n"
        '    Points Possible,,,,,,10,(read only)\n"Lee, Ann",5001,007,alee,x,A,3,30\n=Bo,5002,,bo,,B,,\n'
    )
    assert exported(roster, TWO, [70, 2.5], [0, None]) == [
        "Student,ID,SIS User ID,SIS Login ID,Section,First,'=Second",
        "    Points Possible,,,,,100,7.5",
        '"Lee, Ann",5001,007,alee,A,70,2.5',
        "'=Bo,5002,,bo,B,0,",
    ]


@pytest.mark.parametrize(
    "roster", ["Student,ID,Section\nAnn Lee,5001,A", "LastName,FirstName,ID,SIS Login ID,Section\nLee,Ann,5001,,A"]
)
def test_canvas_gets_the_same_from_its_other_exports(roster):
    assert exported(roster, TWO[:1], [70])[2] == "Ann Lee,5001,,,A,70"


def test_no_title_is_one_that_canvas_would_drop_or_take_for_another():
    titles = ["Poker", "Poker", "ID", "Final Grade", "Poker (2027)"]
    headings = exported("Student,ID,Section\nAnn,1,A", [Column(title, 1) for title in titles], [1] * 5)[0]
    assert headings.split(",")[5:] == ["Poker", "Poker 2", "ID 2", "Final grade", "Poker [2027]"]


def test_moodle_gets_its_own_users_only():
    roster = (
        "Prénom,Nom de famille,Numéro d’identification,Institution,Adresse de courriel\nLéa,Martin,05,U,l@s.example"
    )
    assert exported(roster, TWO, [70, None]) == [
        "Prénom,Nom de famille,Numéro d’identification,Adresse de courriel,First,'=Second",
        "Léa,Martin,05,l@s.example,70,-",
    ]


def test_a_moodle_worksheet_goes_back_as_one():
    roster = "Identifier,Full name,Email address,Status,Grade\nParticipant 12,Ann Lee,a@s.example,Submitted,"
    assert exported(roster, TWO[:1], [70]) == [
        "Identifier,Full name,Email address,Grade,Last modified (grade)",
        "Participant 12,Ann Lee,a@s.example,70,",
    ]


def test_a_plain_list_gets_no_systems_file():
    assert exported("Ann Lee\n", TWO, [1, 2]) is None


def test_one_sheet_adds_up_all_assignments():
    rows = [Row(RosterRow("@Ann", ("5",)), [0.1, 0.2], ["+x"]), Row(RosterRow("Bo"), [None, None], [""])]
    assert grades_csv(TWO, rows, ["note"]).splitlines() == [
        "name,student_id,login,points,points_possible,First,'=Second,note",
        "'@Ann,5,,0.3,107.5,0.1,0.2,'+x",
        "Bo,,,,107.5,,,",
    ]
