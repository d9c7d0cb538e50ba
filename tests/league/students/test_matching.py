from pathlib import Path

import pytest

from holecard.agent_files.agent_files import Author
from holecard.agent_files.downloads import read_label
from holecard.league.students.matching import match
from holecard.league.students.roster import parse_roster

CANVAS = (Path(__file__).with_name("inputs") / "roster-canvas.csv").read_text()
SHEET = """\
Name,ID,Email
"Müller, Zoë",11,zm1@example.edu
Ann Marie O'Neil-Lee,0012345,
Bo Roe,13,
Bo Roe,14,
Bo,15,
Maxine Ek,2026,max@example.edu
Li Wei,17,
Wei Li,18,
रवि शर्मा,19,
"""


def credited(roster, *names):
    """For each, a student's number, or the candidates' after a question mark. A folder's name ends in a slash."""
    authors = [one if isinstance(one, Author) else author_of(one.removesuffix("/")) for one in names]
    folders = [name[:-1] for name in names if name[-1] == "/"]
    return [
        student.ids[0] if student else " ".join(["?", *(one.ids[0] for one in candidates)]) if candidates else None
        for student, candidates in match(authors, parse_roster(roster.encode()), folders)
    ]


def author_of(name):
    return label.authors[0] if (label := read_label(name)) else Author(name)


@pytest.mark.parametrize(
    ("name", "student"),
    [
        ("zoe_muller_bot_v2", "11"),
        ("zm1", "11"),
        ("max", "2026"),
        ("bot_12345", "0012345"),
        ("max_value_bot", None),
        ("bo_bot", None),
        ("bot_13", None),
        ("bot_2026", None),
        ("ann", None),
        ("poker-max/", None),
        ("रवी शर्मा", None),
        ("zoe_muller_park", "? 11"),
        ("zoe_muller_12345", "? 11 0012345"),
        ("li_wei", "? 17 18"),
        ("müllerzoë_11_1_bot.py", "11"),
        ("शर्मारवि_19_72_bot-1.py", "19"),
        ("oneilleeannmarie_777_1_bot.py", "0012345"),
        ("roebo_14_1_bot.py", "14"),
        ("marriedname_12345_1_bot.py", "0012345"),
        ("stranger_11_1_bot.py", "? 11"),
        ("mullerzoe_13_1_bot.py", "? 11 13"),
        ("Zoe Muller_13_assignsubmission_file", "11"),
        ("A Stranger_12345_assignsubmission_file", None),
        ("Bo Roe_777_assignsubmission_file", "? 13 14"),
        ("13-880 - zm1 Zoë Müller - Mar 1, 2026 926 PM", "11"),
        (Author("max", login="max", system="blackboard"), "2026"),
        (Author("Cy Diaz", login="max", system="blackboard"), "? 2026"),
        (Author("Bo Roe", login="14", system="blackboard"), "14"),
        (Author("Z. M.", login="ZM1@example.edu", system="gradescope"), "11"),
        (Author("Wei Li", "18", login="wl@example.edu", system="gradescope"), "18"),
    ],
    ids=str,
)
def test_a_file_goes_to_a_student_only_on_evidence_that_cannot_mean_another(name, student):
    assert credited(SHEET, name) == [student]


def test_the_course_systems_own_number_counts_before_any_name():
    assert credited(CANVAS, "leeann_5002_71_bot.py") == ["5002"]
    assert credited(CANVAS, "leeann_5999_71_bot.py") == ["? 5001"]
    assert credited('SIS User ID,ID,Student\n5002,5001,"Lee, Ann"\n9,5002,"Park, Ann"', "leeann_5002_71_bot.py") == [
        "5002"
    ]
    worksheet = "Identifier,Full name\nParticipant 7,Ann Lee\nParticipant 8,Ann Park"
    assert credited(worksheet, "Ann Lee_8_assignsubmission_file") == ["8"]


def test_the_other_files_show_whether_a_typed_roster_has_the_systems_numbers():
    roster = "Name,ID\nAnn Lee,5001\nAnn Park,5002\nBo Chen,5003\nCy Diaz,5004"
    assert credited(roster, "leeann_5002_1_a.py", "chenbo_5003_1_a.py", "diazcy_5004_1_a.py")[0] == "5002"
    assert credited(roster, "leeann_5002_1_a.py", "chenbo_71_1_a.py", "diazcy_72_1_a.py")[0] == "5001"


def test_two_people_of_one_name_are_not_both_one_student():
    files = "Zoe Muller_71_assignsubmission_file", "Zoe Muller_72_assignsubmission_file"
    assert credited(SHEET, *files) == ["? 11", "? 11"]


def test_only_folders_lose_the_start_that_they_share():
    assert credited(SHEET, "poker-1-max/", "poker-1-zm1/", "poker-1-cy/") == ["2026", "11", None]
    assert credited(SHEET, "bot-max", "bot-min") == [None, None]
