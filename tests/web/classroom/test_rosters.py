"""A roster is shown before it is added, and can be sent again without doubling or dropping a student."""

import io

import openpyxl
import pytest

from support.classroom import Class, rows_of
from support.machine import ROOT

INPUTS = ROOT / "tests" / "league" / "students" / "inputs"


def send(course, roster, **query):
    data = roster.encode() if isinstance(roster, str) else roster
    return course.send("POST", "students", course.teacher, params={"name": "roster", **query}, data=data).json()


def changes(course, roster, **query):
    return [(row["name"], row["change"]) for row in send(course, roster, preview=1, **query)["rows"]]


def numbers(course):
    return [(row["name"], row["student_id"]) for row in rows_of(course.ok("GET", "gradebook.csv").decode())]


def test_a_roster_is_read_as_a_spreadsheet_saves_it_and_can_be_sent_again(server):
    course = Class(server)
    saved = "Poker 101;;\r\n\r\nLast name;First name;ID\r\nMüller;Zoë;007\r\nLee;Ann;8\r\nLee;Ann;9\r\n".encode(
        "cp1252"
    )
    reply = send(course, saved)
    assert [one["name"] for one in reply["students"]] == ["Zoë Müller", "Ann Lee", "Ann Lee"]
    assert [row["link"] for row in rows_of(reply["csv"])] == [one["url"] for one in reply["students"]]
    assert ([row["text"] for row in reply["passed_over"]], reply["encoding"]) == (["Poker 101"], "cp1252")
    again = send(course, saved + b"Ek;Bo;10\r\n")
    assert ([one["name"] for one in again["students"]], again["already"]) == (["Bo Ek"], 3)
    for names in (["Cy", " "], [f"S{number}" for number in range(1000)], "Cy", []):
        assert course.send("POST", "students", course.teacher, json={"names": names}).status_code == 400
    assert numbers(course) == [("Ann Lee", "8"), ("Ann Lee", "9"), ("Bo Ek", "10"), ("Zoë Müller", "007")]


def test_li_wei_and_wei_li_are_two_students(server):
    course = Class(server)
    send(course, "Li Wei")
    assert [one["name"] for one in send(course, "Wei Li")["students"]] == ["Wei Li"]
    assert changes(course, "Wei Li\nLi Wei") == [("Wei Li", "same"), ("Li Wei", "same")]


def test_a_roster_with_numbers_and_surnames_first_updates_the_same_students_after_a_preview(server):
    course = Class(server, "Ann Lee", "Bo Chen")
    canvas = (INPUTS / "roster-canvas.csv").read_bytes()
    assert changes(course, canvas) == [("Ann Lee", "updated"), ("Lee-Park, Ann", "new"), ("Bo Chen", "updated")]
    assert numbers(course) == [("Ann Lee", ""), ("Bo Chen", "")]
    assert send(course, canvas)["already"] == 2
    assert numbers(course) == [("Ann Lee", "5001"), ("Bo Chen", "5003"), ("Lee-Park, Ann", "5002")]
    assert course.ok("GET", "role", course.students[0])["name"] == "Ann Lee"
    assert {change for _, change in changes(course, canvas)} == {"same"}


def test_the_teacher_must_say_who_an_unclear_row_is(server):
    course, roster = Class(server, "Ann Lee"), "Name,ID\nAnn Lee,1\nAnn Lee,2\nBo Ek,3"
    assert [change for _, change in changes(course, roster)] == ["unclear", "unclear", "new"]
    for answers in ("", "0:1", "0:1,1:1", "0:7,1:new"):
        assert send(course, roster, unclear=answers)["error"]["code"] == "unclear_student"
        assert numbers(course) == [("Ann Lee", "")]
    assert [one["student"] for one in send(course, roster, unclear="0:new,1:1")["students"]] == [2, 3]
    assert numbers(course) == [("Ann Lee", "2"), ("Ann Lee", "1"), ("Bo Ek", "3")]


@pytest.mark.parametrize("name", ["short-names", "no-header"])
def test_no_student_is_dropped(server, name):
    assert len(send(Class(server), (INPUTS / f"roster-{name}.csv").read_bytes())["students"]) == 4


def test_the_teacher_says_which_column_is_which_and_the_encoding(server):
    course, roster = Class(server), "Kolumna A;Kolumna B;Kolumna C\nŻak;Łukasz;5001\nNowak;Ewa;5002".encode("cp1250")
    assert send(course, roster)["error"]["code"] == "bad_roster"
    preview = send(course, roster, preview=1)
    assert (preview["rows"], len(preview["columns"]), bool(preview["problem"])) == ([], 3, True)
    send(course, roster, roles="last,first,id", encoding="cp1250")
    assert numbers(course) == [("Ewa Nowak", "5002"), ("Łukasz Żak", "5001")]
    assert "error" in send(course, roster, encoding="rot13")


def test_a_workbook_is_read_and_a_huge_roster_is_refused(server):
    course, book, data = Class(server), openpyxl.Workbook(), io.BytesIO()
    for row in (("Name", "ID"), ("Łukasz Żak", 5001)):
        book.active.append(row)
    book.save(data)
    assert send(course, data.getvalue())["encoding"] is None
    assert "error" in send(course, "".join(f"Student {number}\n" for number in range(300_000)), preview=1)
    assert numbers(course) == [("Łukasz Żak", "5001")]
