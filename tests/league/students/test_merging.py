import pytest

from holecard.league.students.merging import merge
from holecard.league.students.roster import RosterRow, parse_roster


def rows(text):
    return parse_roster(text.replace("/", "\n").encode()).students


@pytest.mark.parametrize(
    ("known", "sent", "changes"),
    [
        ("Li Wei", "Li Wei/Wei Li", ["same 0", "new"]),
        ("Li Wei", "Wei Li", ["new"]),
        ("Li Wei/Wei Li", "Li, Wei/Wei, Li", ["same 1", "same 0"]),
        ("Ann Lee/Bo Chen", 'Name,ID/"Chen, Bo",2/"LEE, Ann",1/Cy,3', ["updated 1", "updated 0", "new"]),
        ("Ann Lee,007", "Ann Lee,7", ["same 0"]),
        ("Ann Lee,7", "Ann Lee", ["same 0"]),
        ("Ann Lee,7", "Ann Park,7", ["updated 0"]),
        ("Ann Lee,a@x.example", "Cy Diaz,A@x.example", ["updated 0"]),
        ("Ann Lee,7", "Ann Lee,7/Ann Lee,8", ["same 0", "new"]),
        ("Name,ID/Ann Lee,7", "Name,ID/Ann Lee,8", ["new"]),
        ("Name,ID/Ann Lee,7", "Name,SIS User ID/Ann Lee,s8", ["unclear 0"]),
        ("Ann Lee", "Ann Lee,7/Ann Lee,8", ["unclear 0", "unclear 0"]),
        ("Ann Lee,7/Ann Lee,8", "Ann Lee", ["unclear 0 1"]),
        ("Ann Lee,1", "Bo Chen,1", ["unclear 0"]),
        ("Ann, Lee", "Ann Lee", ["unclear 0"]),
    ],
)
def test_a_roster_that_is_sent_again_doubles_nobody_and_guesses_nobody(known, sent, changes):
    assert [" ".join([one.kind, *map(str, one.known)]) for one in merge(rows(known), rows(sent))] == changes


def test_a_student_keeps_their_name_and_gains_the_number_and_the_columns():
    (change,) = merge(rows("Ann Lee,a@x.example"), rows('Name,ID/"Lee, Ann",5001'))
    assert change.row == RosterRow("Ann Lee", ("5001",), ("a@x.example",))
    assert change.row.cells == (("Name", "Lee, Ann"), ("ID", "5001"))
