import pytest

from holecard.agent_files.agent_files import Student
from holecard.errors import HolecardError
from holecard.league.students.matching import match
from holecard.league.students.roster import MOST_BYTES, RosterEntry, roster_from_bytes, roster_from_text
from holecard.league.students.submissions import Submission

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Poker (901)
,,,,,Manual Posting
    Points Possible,,,,,10.00
"Müller, Zoë",11,S100,zm1,A,
"Lee, Ann",12,S101,al2,A,9.00
"Student, Test",99,,6f1ed002ab,A,
"""
SHEET = "Name,Student number\nZoë Müller,11\nAnn Lee,12\n"


def test_a_canvas_gradebook_gives_its_students_and_no_other_row():
    assert roster_from_text(CANVAS) == [
        RosterEntry("Müller, Zoë", ("11", "S100"), ("zm1",)),
        RosterEntry("Lee, Ann", ("12", "S101"), ("al2",)),
    ]


@pytest.mark.parametrize(
    "data",
    [
        SHEET.encode("utf-8-sig"),
        SHEET.encode("cp1252"),
        SHEET.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        ("sep=;\n" + SHEET.replace(",", ";")).encode(),
        ("Students\nAutumn term,,\n\n" + SHEET + ",,\nTotal,2\n").encode(),
        (SHEET + SHEET).encode(),
        '"First name","Last name","ID number",Groups\nZoë,Müller,11,\nAnn,Lee,12,B\n'.encode(),
        'Identifier,"Full name",Status\n"Participant 11","Zoë Müller",x\n"Participant 12","Ann Lee",\n'.encode(),
        "Name;Vorname;Matrikelnummer\nMüller;Zoë;11\nLee;Ann;12\n".encode(),
        ' STUDENT_ID , full name\n11.0, Zoe\u0308  Müller \n"=""12""",Ann\xa0Lee'.encode(),
        "Zoë Müller\t11\nAnn Lee\t12".encode(),
    ],
)
def test_the_same_class_saved_in_another_way_is_the_same_class(data):
    assert roster_from_bytes(data) == [RosterEntry("Zoë Müller", ("11",)), RosterEntry("Ann Lee", ("12",))]


@pytest.mark.parametrize("heading", ["", "Name\n"])
def test_a_plain_list_has_one_name_on_each_line(heading):
    names = [student.name for student in roster_from_text(f'{heading}Lee, Ann\n\n李雷\n"Roe, Bo"\nCy O\'Neil\n')]
    assert names == ["Lee, Ann", "李雷", "Roe, Bo", "Cy O'Neil"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no student"),
        (b"Name,ID\n", "no student"),
        (b"PK\x03\x04workbook", "save it as CSV"),
        (b"Ann Lee\nBo\nAnn Lee\n", "lines 1 and 3"),
        (b"Nimi,Numero\nAnn Lee,12\n", "Line 1 looks like headings"),
        (b"Name,ID\nAnn,1\n,2\n", "Line 3 has '2', but no name"),
        (b"Lee,Ann,Maths\n", "Put Name above"),
        (b"a" * (MOST_BYTES + 1), "at most 5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_roster_that_is_unclear_is_refused_with_the_cause(data, cause):
    with pytest.raises(HolecardError, match=cause):
        roster_from_bytes(data)


ROSTER = roster_from_text("""\
Name,ID,Email
"Müller, Zoë",11,zm1@example.edu
Ann Marie O'Neil-Lee,0012345,
Bo Roe,13,
Bo Roe,14,
Bo,15,
""")


@pytest.mark.parametrize(
    ("student", "ids"),
    [
        (Student("müllerzoë", "11"), ["11"]),
        (Student("oneilleeannmarie", "777"), ["0012345"]),
        (Student("Zoe Muller", "13"), ["11"]),
        (Student("roebo", "14"), ["14"]),
        (Student("Bo Roe", "777"), ["13", "14"]),
        (Student("marriedname", "12345"), ["0012345"]),
        (Student("zoe_muller_bot_v2"), ["11"]),
        (Student("zm1"), ["11"]),
        (Student("bot_12345"), ["0012345"]),
        (Student("bot_13"), []),
        (Student("ann"), []),
    ],
    ids=str,
)
def test_a_submission_goes_to_the_student_whose_name_or_number_it_has_and_is_never_guessed(student, ids):
    (found,) = match([Submission("agent", "agent.py", student)], ROSTER)
    assert [one.ids[0] for one in found] == ids


@pytest.mark.parametrize("typed", ["12000", "12000.0", "12,000", "12.000,00", "12 000", "12\u202f000", "12'000"])
def test_a_student_number_loses_a_spreadsheets_format(typed):
    (student,) = roster_from_bytes(f"Name;ID\nAda Lovelace;{typed}\n".encode())
    assert student.ids == ("12000",)
