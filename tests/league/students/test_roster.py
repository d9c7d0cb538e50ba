import io
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

from holecard.errors import HolecardError
from holecard.league.students.roster import RosterRow, parse_roster
from holecard.league.students.sheet import MOST_BYTES

INPUTS = Path(__file__).with_name("inputs")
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
    assert students(CANVAS) == [
        RosterRow("Müller, Zoë", ("11", "S100"), ("zm1",)),
        RosterRow("Lee, Ann", ("12", "S101"), ("al2",)),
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
        "Autumn term\n\nZoë Müller,11\nAnn Lee,12".encode(),
        "Autumn term\nZoë Müller,11\nAnn Lee,12".encode(),
        "Poker 101, Autumn\nCS101,\nZoë Müller,11\nAnn Lee,12".encode(),
        "ID,Name\n11,Zoë Müller\n12,Ann Lee\nTotal,2".encode(),
    ],
)
def test_the_same_class_saved_in_another_way_is_the_same_class(data):
    assert students(data) == [RosterRow("Zoë Müller", ("11",)), RosterRow("Ann Lee", ("12",))]


@pytest.mark.parametrize("heading", ["", "Name\n"])
def test_a_plain_list_has_one_name_on_each_line(heading):
    names = [student.name for student in students(f'{heading}Lee, Ann\n\n李雷\n"Roe, Bo"\nCy O\'Neil\n')]
    assert names == ["Lee, Ann", "李雷", "Roe, Bo", "Cy O'Neil"]


@pytest.mark.parametrize("title", ["Class list", "Poker 101", "CS101", "Group B\n", "Game AI, winter semester"])
def test_a_title_above_a_plain_list_is_passed_over(title):
    roster = parse_roster(f"{title}\nAnn Lee\nChen, Bo\n2 students".encode())
    assert roster.students == [RosterRow("Ann Lee"), RosterRow("Chen, Bo")]
    assert roster.passed_over[0] == (1, title.strip(), "It is above the list.")


@pytest.mark.parametrize(
    "text",
    ["Group 1\nGroup 2", "alee99\nbochen", "Summer List\nLee, Bo\nRoe, Cy", "AB1234,Ann\n5002,Bo", "Ann,1\nBo\nCy,3"],
)
def test_a_first_student_is_not_taken_for_a_title(text):
    assert len(students(text)) == len(text.split("\n"))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"Pokerkurs\nAnn Lee,11\nBo Chen,12", "Line 1, 'Pokerkurs', may be a title or a student"),
        (b"", "no student"),
        (b"Name,ID\n", "no student"),
        (b"PK\x03\x04workbook", "not a zip"),
        (b"Ann Lee\nBo\nAnn Lee\n", "lines 1 and 3"),
        (b"Oppilas,Numero\nAnn Lee,12\n", "Line 1 looks like headings"),
        (b"Name,ID\nAnn,1\n,2\n", "Line 3 has '2', but no name"),
        (b"Name,ID\nAnn,2.02601E+11\n", "line 2 into 2.02601E"),
        (b"Lee,Ann,Maths\n", "which column is which"),
        (b"\xd0\xcf\x11\xe0", "old .xls"),
        (b"a,1\n" * 300_000, "at most 20,000 lines"),
        (b"a" * (MOST_BYTES + 1), "at most 5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_roster_that_is_unclear_is_refused_with_the_cause(data, cause):
    with pytest.raises(HolecardError, match=cause):
        students(data)


@pytest.mark.parametrize(
    "typed", ["12000", "12000.0", "12,000", "12.000,00", "12 000", "12\u202f000", "12'000", "1.2000E+04"]
)
def test_a_student_number_loses_a_spreadsheets_format(typed):
    (student,) = students(f"Name;ID\nAda Lovelace;{typed}\n".encode())
    assert student.ids == ("12000",)


def students(data, **options):
    roster = parse_roster(data.encode() if isinstance(data, str) else data, **options)
    if roster.problem:
        raise HolecardError("bad_roster", roster.problem)
    return roster.students


def sample(name, **options):
    return parse_roster((INPUTS / f"roster-{name}.csv").read_bytes(), **options)


@pytest.mark.parametrize(
    ("name", "names", "system"),
    [
        ("canvas", ["Lee, Ann", "Lee-Park, Ann", "Chen, Bo"], "canvas"),
        ("short-names", ["Note Srisuk", "Ann Lee", "Sum", "Source Kim"], ""),
        ("no-header", ["Ann Lee", "Bo Chen", "James Last", "Cy Diaz"], ""),
        ("moodle-french", ["Léa Martin"], "moodle"),
        ("github", ["Ann Lee", "Bo Chen"], "github"),
    ],
)
def test_a_roster_is_read_whole(name, names, system):
    roster = sample(name)
    assert ([one.name for one in roster.students], roster.system, roster.notes) == (names, system, [])


@pytest.mark.parametrize(
    ("text", "system"),
    [
        ("Prénom,Nom,Numéro d’identification,Adresse de courriel\nAnn,Lee,5001,a@x.example", "moodle"),
        ("Vorname,Nachname,ID-Nummer,Institution,E-Mail-Adresse\nAnn,Lee,5001,,a@x.example", "moodle"),
        ("Nombre,Apellido(s),Número de ID,Dirección de correo\nAnn,Lee,5001,a@x.example", "moodle"),
        ("Имя,Фамилия,Индивидуальный номер,Адрес электронной почты\nAnn,Lee,5001,a@x.example", "moodle"),
        ("ID,Vollständiger Name,E-Mail-Adresse\nTeilnehmer/in5001,Ann Lee,a@x.example", "moodle"),
        ("Last Name,First Name,Username,Student ID,Last Access\nLee,Ann,a@x.example,5001,2026-01-01", "blackboard"),
        (
            "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#5001,#a@x.example,Lee,Ann,#",
            "brightspace",
        ),
        ("Name,SID,Email,Total Score\nAnn Lee,5001,a@x.example,3", "gradescope"),
        ("Name,ID,Posta\nAnn Lee,5001,a@x.example", ""),
    ],
)
def test_each_systems_export_keeps_its_numbers_and_addresses(text, system):
    roster = parse_roster(text.encode())
    assert (roster.students, roster.system) == ([RosterRow("Ann Lee", ("5001",), ("a@x.example",))], system)


def test_a_row_keeps_the_columns_that_its_system_needs_back():
    assert dict(sample("canvas").students[1].cells) == {
        "Student": "Lee-Park, Ann",
        "ID": "5002",
        "SIS User ID": "s2",
        "SIS Login ID": "apark",
        "Section": "A",
    }


def test_every_row_is_a_student_or_is_listed():
    roster = parse_roster(b"Autumn\nName,ID\nAnn,1\nSum,\nAnn,1\nName,ID\nSource: the office\nMean,2\nTotal,2\n")
    assert [one.name for one in roster.students] == ["Ann", "Mean"]
    assert [one.line for one in roster.passed_over] == [1, 4, 5, 6, 7, 9]
    assert roster.passed_over[2] == (5, "Ann, 1", "The same student is on line 3.")


def test_the_teacher_says_what_unknown_headings_mean():
    data = "Vezetéknév,Keresztnév,Szak,Azonosító\nLee,Ann,Fizika,5001\n".encode()
    asked = parse_roster(data)
    assert "which column is which" in asked.problem and not asked.students
    assert [(one.heading, one.example) for one in asked.columns][::3] == [("Vezetéknév", "Lee"), ("Azonosító", "5001")]
    assert students(data, roles=["last", "first", "", "id"]) == [RosterRow("Ann Lee", ("5001",))]
    assert students("Diák\nAnn Lee", roles=["name"], has_headings=True) == [RosterRow("Ann Lee")]
    with pytest.raises(HolecardError, match="'surname' is not one"):
        parse_roster(data, ["surname"])


def test_numbers_under_an_unknown_heading_are_not_lost_in_silence():
    assert "'Azonosító'" in parse_roster("Name,Azonosító\nAnn Lee,5001".encode()).notes[0]


@pytest.mark.parametrize(
    ("name", "encoding"), [("Jan Černý", "cp1250"), ("Иван Петров", "cp1251"), ("Zoë Müller", "mac-roman")]
)
def test_a_guessed_encoding_is_named_and_can_be_changed(name, encoding):
    data = f"Name,ID\n{name},5001\n".encode(encoding)
    (note,) = parse_roster(data).notes
    assert "was read as Windows-" in note and "UTF-8 or .xlsx" in note
    chosen = parse_roster(data, encoding=encoding)
    assert (chosen.students[0].name, chosen.encoding, chosen.notes) == (name, encoding, [])


@pytest.mark.parametrize(
    ("text", "guess"),
    [("Kolumna A;Kolumna B;Kolumna C\nŻak;Łukasz;5001\nNowak;Ewa;5002", "Big5"), ("Nowak;Michał;5001", "Windows-1252")],
)
def test_a_guess_that_garbles_a_name_gives_no_students(text, guess):
    data, roles = text.encode("cp1250"), ["last", "first", "id"]
    with pytest.raises(HolecardError, match=f"read as {guess}.*UTF-8 or .xlsx"):
        students(data, roles=roles)
    assert students(data, roles=roles, encoding="cp1250") == students(text, roles=roles)


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("陳怡君,林志明 Jim,王雅婷", "big5"),
        ("김민준A,김민준B,이서연", "cp949"),
        ("Mª José Muñoz,Bjørn O’Neil,Inès Lecœur", "cp1252"),
    ],
)
def test_a_guess_that_gives_sound_names_is_kept(names, encoding):
    assert students(names.replace(",", "\n").encode(encoding)) == list(map(RosterRow, names.split(",")))


@pytest.mark.parametrize(("encoding", "cause"), [("utf-8", "not in the"), ("nope", "not an"), ("punycode", "not an")])
def test_a_wrong_encoding_is_refused(encoding, cause):
    with pytest.raises(HolecardError, match=cause):
        sample("cp1250", encoding=encoding)


def test_a_nul_in_a_name_is_removed():
    assert students(b"Name,ID\nAnn\0 Lee,5001\nBo Chen,5002\n")[0].name == "Ann Lee"


def workbook(rows, sheet=None):
    """`sheet` changes the XML of the rows."""
    book, saved, changed = Workbook(), io.BytesIO(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(saved)
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, sheet(old.read(name)) if sheet and "sheet1" in name else old.read(name))
    return changed.getvalue()


def test_a_workbooks_cover_is_not_the_roster():
    book, saved = Workbook(), io.BytesIO()
    book.active.append(["Autumn term"])
    book.create_sheet("Class")
    for row in (["Name"], ["Ann Lee"]):
        book["Class"].append(row)
    book.save(saved)
    roster = parse_roster(saved.getvalue())
    assert (roster.students, roster.notes) == ([RosterRow("Ann Lee")], ["Only the sheet 'Class' was read, of 2."])


def test_a_workbook_is_read_whatever_size_it_states():
    rows = [["Autumn"], [], ["Name", "ID"], ["Łukasz Wójcik", 5001], ["Иван", "007"]]
    roster = parse_roster(workbook(rows, lambda xml: xml.replace(b"A1:B5", b"A1:A1")))
    assert roster.students == [RosterRow("Łukasz Wójcik", ("5001",)), RosterRow("Иван", ("007",))]
    assert (roster.encoding, roster.notes) == (None, [])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda xml: xml + b" " * MOST_BYTES, "too large"),
        (lambda xml: xml.replace(b"<row ", b"<row/>" * 20_001 + b"<row "), "20,000 lines"),
        (lambda xml: xml.replace(b'<row r="1"', b'<row r="99999999999"'), "20,000 lines"),
        (lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml, "damaged"),
        (lambda xml: xml[:-40], "damaged"),
    ],
)
def test_a_workbook_that_would_be_costly_is_refused(change, cause):
    with pytest.raises(HolecardError, match=cause):
        parse_roster(workbook([["Ann Lee"]], change))
