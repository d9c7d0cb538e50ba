"""A term with two assignments: from setting them to the file for Canvas."""

import io
import json
import re
import time
import zipfile
from contextlib import suppress
from datetime import UTC, datetime

import psutil
import pytest

from support.classroom import CRASHER, KEY, WITH_KEY, Class, agent, require_sandbox, rows_of, zipped
from support.client import eventually
from support.machine import holecard
from support.server import Server
from support.tournament_room import workers

STARTER = agent("return FOLD if view.to_call else STAY", top="# Start here.")
GOALS = [
    {"name": "Works", "points": 40},
    {"name": "Takes the folder's chips", "points": 60, "opponents": ["AlwaysFold"], "skill": 10},
]
KEYS = {"title": "First", "text": "Win.", "starter": STARTER.decode(), "game": "kuhn", "games": 200, "goals": GOALS}
BETTER = agent("return view.min_raise and raise_to(view.min_raise) or STAY", top="from holecard.poker import raise_to")
ROSTER = "Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,\n" + "".join(
    f'"{name}",{number},s{number},u{number},A\n' for number, name in enumerate(["Ann", "Bo", "Cy", "=Di", "Ed"], 11)
)
SECRET = agent("print('print-of-teacher'); return FOLD if view.to_call else STAY", top="# code-of-teacher")
TOML = """title = "Second"
game = "kuhn"
games = 200
[[goals]]
name = "Beats mine"
points = 10
opponents = ["name_of_teacher.py"]
skill = 10
"""


def moment(seconds):
    return datetime.fromtimestamp(seconds, UTC).isoformat()


def settled(course, assignment=1):
    """The teacher's grades by name, once nothing is waiting."""

    def grades():
        found = course.ok("GET", f"grades?assignment={assignment}")["students"]
        return not any(one["waiting"] for one in found) and {one["name"]: one for one in found}

    return eventually(grades)


def graded(course, assignment=1):
    teacher = course.join()
    before = teacher.table["assignments"][assignment - 1]["graded_at"]
    course.ok("POST", f"grades?assignment={assignment}")
    teacher.wait(lambda state: state["table"]["assignments"][assignment - 1]["graded_at"] != before)
    return settled(course, assignment)


def points(grades):
    return {name: one["points"] for name, one in grades.items()}


def goals_played(course):
    return course.server.log().count(f"goals_played room={course.code}")


@pytest.fixture(scope="module")
def course(server):
    """Ann and Bo are a team, Cy is late, Di has the starter and Ed nothing."""
    course = Class(server, games=4)
    course.students = course.ok("POST", "students?name=canvas.csv", data=ROSTER.encode())["students"]
    ann, bo, cy, di, _ = course.students
    assert course.ok("POST", "assignments/1", json=KEYS) == {"assignment": 1}
    course.hand_in(bo, STARTER)
    course.ok("POST", "teams", json={"teams": [[1, 2]]})
    assert course.hand_in(ann, BETTER) == 2
    course.hand_in(di, STARTER)
    course.hand_in(cy, STARTER)
    course.move_deadline(course.versions(cy)[0]["time"])
    course.hand_in(cy, BETTER)
    return course


def test_each_hand_in_is_graded_for_practice_and_a_team_shares_its_hand_ins(course):
    ann, bo, cy, *_ = course.students
    grades = settled(course)
    assert points(grades) == {"Ann": 100, "Bo": 100, "Cy": 40, "=Di": 40, "Ed": 0}
    assert (grades["Ed"]["reason"], grades["Ann"]["team"]) == ("Nothing was handed in.", ["Ann", "Bo"])
    assert not any(one["final"] for one in grades.values())
    assert course.ok("GET", "grades", bo) == {key: value for key, value in grades["Bo"].items() if key != "flags"}
    assert [one["by"] for one in course.versions(ann)] == ["Bo", "Ann"]
    assert [(one["late"], one["practice"]["points"]) for one in course.versions(cy)] == [(False, 40), (True, 100)]
    assert course.ok("GET", "feedback", cy)["goals"][1]["worst_hands"]
    assert b"100 of 100 points in practice" in course.ok("GET", "feedback.html?version=2", cy)
    assert course.send("GET", "canvas.csv", course.teacher).json()["error"]["code"] == "not_graded"
    assert {row["points"] for row in rows_of(course.ok("GET", "grades.csv").decode())} == {""}


def test_only_the_teacher_sees_the_flags_with_the_files_behind_them(course):
    settled(course)
    flags = eventually(lambda: not (found := course.ok("GET", "flags"))["waiting"] and found["flags"])
    starters = [one["authors"] for one in flags if one["kind"] == "starter"]
    assert starters == [[{"student": 3, "name": "Cy", "version": 1}], [{"student": 4, "name": "=Di", "version": 1}]]
    assert [flag["kind"] for flag in settled(course)["=Di"]["flags"]] == ["starter"]
    assert course.ok("GET", "sources/1?student=4")["files"] == {"bot.py": STARTER.decode()}
    assert "flags" not in course.ok("GET", "grades", course.students[3])


def test_the_final_grading_is_kept_as_settings_change_and_plays_nothing_twice(course, tmp_path):
    ann, _, cy, *_ = course.students
    final = graded(course)
    assert points(final) == {"Ann": 100, "Bo": 100, "Cy": 40, "=Di": 40, "Ed": 0}
    seed, played = course.ok("GET", "grades")["seed"], goals_played(course)
    seen = [course.ok("GET", path, ann) for path in ("grades", "feedback", "feedback.html", "assignments/1")]
    assert seed > 10**6 and str(seed) not in str([seen, course.join(ann).events]) + course.server.log()

    course.ok("POST", "assignments/1", json={"goals": [GOALS[0] | {"points": 20}, GOALS[1]]})
    course.ok("POST", "assignments/1", json={"options": {"late_penalty": 25}})
    course.ok("POST", "teams", json={"teams": []})
    kept = settled(course)
    assert [{**one, "outdated": False, "flags": []} for one in kept.values()] == [
        {**one, "flags": []} for one in final.values()
    ]
    assert all(one["outdated"] for one in kept.values())
    files = zipfile.ZipFile(io.BytesIO(course.ok("GET", "submissions.zip?final=1")))
    assert (files.read("Ann and Bo/bot.py"), files.read("Cy/bot.py")) == (BETTER, STARTER)

    course.ok("POST", "teams", json={"teams": [[1, 2]]})
    again = graded(course)
    assert points(again) == {"Ann": 80, "Bo": 80, "Cy": 60, "=Di": 20, "Ed": 0}
    assert (again["Cy"]["version"], again["Cy"]["days_late"], again["Cy"]["penalty"]) == (2, 1, 20)
    course.ok("POST", "extensions", json={"student": 3, "deadline": "2999-01-01"})
    assert [name for name, one in settled(course).items() if one["outdated"]] == ["Cy"]
    assert not course.versions(cy)[1]["late"]
    assert graded(course)["Cy"]["points"] == 80
    assert goals_played(course) == played

    (tmp_path / "bot.py").write_bytes(BETTER)
    goal = "\n".join(f"{key} = {json.dumps(value)}" for key, value in GOALS[1].items())
    (tmp_path / "a.toml").write_text(f'title = "A"\ngame = "kuhn"\ngames = 200\n[[goals]]\n{goal}')
    replayed = holecard("grade", tmp_path / "bot.py", "--assignment", tmp_path / "a.toml", "--seed", seed, "--json")
    assert json.loads(replayed.stdout)["students"][0]["goals"] == final["Ann"]["goals"][1:]


def test_a_second_assignment_has_its_own_hand_ins_and_ladder_and_hides_the_teachers_opponent(course):
    ann, bo, *_ = course.students
    folder = {"second/assignment.toml": TOML, "second/name_of_teacher.py": SECRET}
    assert course.ok("POST", "assignments?deadline=2999-01-01", data=zipped(folder)) == {"assignment": 2}
    student = course.join(ann)
    assert course.ok("POST", "submissions?name=two.py&assignment=2", ann, data=BETTER) == {"version": 1}
    assert course.ok("GET", "submissions?assignment=2", bo) == {"submissions": []}
    assert course.ok("GET", "submissions/1", ann) == STARTER
    assert points(graded(course, 2)) == {"Ann": 10, "Bo": 0, "Cy": 0, "=Di": 0, "Ed": 0}
    assert course.ok("POST", "runs?assignment=2") == {"run": 1}
    assert eventually(lambda: course.ok("GET", "ladder?assignment=2")["standings"])
    assert course.ok("GET", "ladder")["run"] is None
    assert course.ok("GET", "students?assignment=2")["students"][0]["turn_ms"] > 0
    final = course.ok("POST", "finals?assignment=2")
    host = course.server.join(final, token=final["token"])
    assert (host.table["seats"][0]["agent"], host.table["options"]["variant"]) == (ann["alias"], "kuhn")

    keys = course.ok("GET", "assignments/2")
    assert keys["goals"][0]["opponents"] == ["name_of_teacher.py"]
    course.ok("POST", "assignments/2", json={"goals": [keys["goals"][0] | {"skill": 11}]})
    assert settled(course, 2) and course.ok("GET", "feedback?assignment=2&version=1", ann)["points"] == 10
    folder["second/name_of_teacher.py"] = agent(top="raise ValueError('error-of-teacher')")
    course.ok("POST", "assignments/2", data=zipped(folder))
    course.ok("POST", "grades?assignment=2")
    student.wait(lambda state: state["table"]["assignments"][1]["grading_error"])
    assert settled(course, 2)["Ann"]["points"] == 10
    assert "error-of-teacher" in course.ok("GET", "assignments/2")["problem"]
    paths = ("assignments/2", "grades", "feedback", "feedback.html", "submissions", "results", "ladder", "role")
    seen = [course.ok("GET", f"{path}?assignment=2{more}", ann) for path in paths for more in ("", "&version=1")]
    assert "cannot play" in str(seen)
    assert not [word for word in ("of-teacher", "of_teacher") if word in str([seen, student.events])]


def test_points_by_hand_and_both_assignments_reach_the_sheet_and_canvas(course):
    assert course.send("POST", "points", course.teacher, json={"student": 1, "points": 5}).status_code == 400
    course.ok("POST", "points", json={"student": 2, "points": 90.5, "note": "=Fine report"})
    course.ok("POST", "points", json={"student": 1, "points": None, "alone": True})
    assert course.ok("GET", "grades", course.students[1])["by_hand"]["note"] == "=Fine report"
    canvas = [list(row.values()) for row in rows_of(course.ok("GET", "canvas.csv").decode())]
    assert [[row[1], *row[-2:]] for row in canvas] == [
        ["", "80", "10"],
        ["11", "80", "10"],
        ["12", "90.5", ""],
        ["13", "80", ""],
        ["14", "20", ""],
        ["15", "0", ""],
    ]
    sheet = {row["name"]: row for row in rows_of(course.ok("GET", "grades.csv").decode())}
    assert (sheet["Ann"]["points"], sheet["'=Di"]["First"]) == ("90", "20")
    assert "set by hand. =Fine report" in sheet["Bo"]["notes"]
    assert course.send("GET", "moodle.csv", course.teacher).json()["error"]["code"] == "no_roster"


def test_a_report_goes_with_the_teams_files(course):
    ann, bo, cy, *_ = course.students
    for data in (b"draft", b"%PDF"):
        course.ok("POST", "report?name=Our report.PDF", ann, data=data)
    assert course.ok("GET", "report", bo) == course.ok("GET", "report?student=1") == b"%PDF"
    assert course.send("GET", "report", cy["token"]).status_code == 404
    assert course.send("POST", "report?name=x.exe", cy["token"], data=b"x").status_code == 400
    files = zipfile.ZipFile(io.BytesIO(course.ok("GET", "submissions.zip")))
    assert files.read("Ann and Bo/report/Our report.pdf") == b"%PDF"


def test_an_assistant_teaches_but_cannot_give_the_class_away_and_can_be_withdrawn(course):
    helper = course.ok("POST", "assistants", json={"name": "Tam"})
    assert course.ok("GET", "assistants") == {"assistants": [helper]}
    assert course.ok("GET", "role", helper).items() >= {"role": "assistant", "name": "Tam"}.items()
    assert course.ok("GET", "links", helper)["students"] == course.students
    added = course.ok("POST", "students", helper, json={"names": ["Flo"]})["students"]
    assert course.ok("GET", "links?first=6")["students"] == added
    course.ok("POST", "points", helper, json={"student": 5, "points": 1, "note": "Came to class"})
    assert settled(course)["Ed"]["by_hand"]["by"] == "Tam"
    for route in ("POST link", "GET assistants", "POST assistants", "POST assistants/1/withdraw"):
        assert course.send(*route.split(), helper["token"], json={"name": "X"}).status_code == 403
    assert (
        course.send("POST", "assignments/1", helper["token"], json={"options": {"aliases": False}}).status_code == 403
    )
    socket = course.join(helper)
    socket.ok("cancel_runs")
    for command in ("close", "options", "remove_student", "remove_assignment"):
        assert socket.refused(command, options={}, student=1, assignment=2) == "not_host"
    course.ok("POST", "assistants/1/withdraw")
    assert "withdrawn" in course.send("GET", "grades", helper["token"]).json()["error"]["message"]


def test_every_route_of_grading_refuses_the_wrong_person(course):
    posts = ["assignments", "assignments/1", "extensions", "teams", "grades", "points", "assistants"]
    gets = ["flags", "grades.csv", "canvas.csv", "moodle.csv", "assistants", "ready-assignments"]
    gets += [f"{path}?student=1" for path in ("grades", "feedback", "feedback.html", "sources/1", "report")]
    for method, path in [("POST", one) for one in posts] + [("GET", one) for one in gets]:
        for token in (None, KEY, course.server.join(course.code).token, course.students[2]["token"]):
            assert course.send(method, path, token, json=KEYS).status_code == (403 if token else 401), path


@pytest.mark.parametrize(
    ("path", "body", "words"),
    [
        ("assignments", {"title": "No goals"}, "goals must list"),
        ("assignments", KEYS | {"deadline": "soon"}, "ISO 8601"),
        ("assignments", KEYS | {"options": {"late_penalty": 101}}, "at most 100"),
        ("assignments", {"ready": "chess"}, "ready must be"),
        ("assignments", KEYS | {"goals": [GOALS[1] | {"opponents": ["mine.py"]}]}, "mine.py"),
        ("assignments/1", {"options": {"variant": "leduc"}}, "Change its 'game'"),
        ("assignments/9", {}, "no assignment 9"),
        ("extensions", {"student": 1, "deadline": "2001-01-01"}, "must end after"),
        ("teams", {"teams": [[1, 2], [2, 3]]}, "listed twice"),
        ("teams", {"teams": [[3, 4]]}, "have each handed in"),
        ("points", {"student": 99, "points": 1, "note": "x"}, "no student 99"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(course, path, body, words):
    before = course.ok("GET", "assignments/1")
    assert words in course.send("POST", path, course.teacher, json=body).json()["error"]["message"]
    assert course.ok("GET", "assignments/1") == before
    assert course.send("GET", "assignments/3", None).status_code == 404


def test_a_ready_assignment_can_be_set_and_an_unused_one_removed(server):
    course = Class(server, "Ann")
    ready = course.ok("GET", "ready-assignments")["assignments"]
    for one in ready:
        number = course.ok("POST", "assignments", json={"ready": one["ready"]})["assignment"]
        assert course.ok("GET", f"assignments/{number}", course.students[0])["starter"] == one["starter"]
    teacher = course.join()
    assert [one["blank"] for one in teacher.table["assignments"]] == [True, *[False] * len(ready)]
    teacher.ok("remove_assignment", assignment=1)
    assert course.ok("GET", "role")["options"]["variant"] == ready[0]["game"]
    course.hand_in(course.students[0], CRASHER)
    assert teacher.refused("remove_assignment", assignment=2) == "not_allowed"


def test_a_copy_is_shown_under_real_names_and_moodle_gets_its_own_columns_back(server):
    course = Class(server)
    roster = "First name,Last name,ID number,Email address\nAnn,Lee,1,ann@example.org\nBo,Ek,2,bo@example.org\n"
    students = course.ok("POST", "students?name=moodle.csv", data=roster.encode())["students"]
    course.ok("POST", "assignments/1", json=KEYS | {"goals": GOALS[:1]})
    sums = "".join(f"x{n} = sum(a * {n} + len(str(a)) for a in range({n}) if a % {n} > 1)\n" for n in range(2, 9))
    for student, top in zip(students, (sums, sums.replace("x", "y")), strict=True):
        course.hand_in(student, agent(top=top))
    graded(course)
    [flag] = eventually(lambda: not (found := course.ok("GET", "flags"))["waiting"] and found["flags"])
    assert (flag["kind"], [one["name"] for one in flag["authors"]]) == ("copy", ["Ann Lee", "Bo Ek"])
    assert "that of Bo Ek" in flag["message"]
    assert 2 in course.ok("GET", "sources/1?student=1&other=2&other_version=1")["shared"]["bot.py"]
    assert course.send("GET", "sources/1?other=2", students[0]["token"]).status_code == 403
    rows = rows_of(course.ok("GET", "moodle.csv").decode())
    assert [(row["Email address"], row["First"]) for row in rows] == [
        ("ann@example.org", "40"),
        ("bo@example.org", "40"),
    ]


def test_another_list_changes_nobodys_number_in_the_file_for_canvas(server):
    course = Class(server)
    ann, *_ = course.ok("POST", "students?name=canvas.csv", data=ROSTER.encode())["students"]
    other = b"Name,ID,Login\nAnn,12,u11\nFlo,13,u99\n"
    assert course.ok("POST", "students?name=list.csv&unclear=1:new", data=other)["already"] == 1
    course.ok("POST", "assignments/1", json=KEYS | {"goals": GOALS[:1]})
    course.hand_in(ann, STARTER)
    graded(course)
    rows = [(row["ID"], row["First"]) for row in rows_of(course.ok("GET", "canvas.csv").decode())[1:]]
    assert rows == [("11", "40"), ("12", "0"), ("13", "0"), ("14", "0"), ("15", "0")]


def test_the_version_that_counts_is_checked_in_todays_game_though_a_late_one_works(server):
    course = Class(server, "Ann")
    (ann,) = course.students
    for game in ("kuhn", "one-chip"):
        course.hand_in(ann, agent(f"assert view.game == '{game}'; return STAY"))
    course.move_deadline(course.versions(ann)[1]["time"])
    course.hand_in(ann, STARTER)
    assert [one["status"] for one in course.checked(ann)] == ["failed", "ok", "ok"]
    course.ok("POST", "assignments/1", json=KEYS | {"goals": GOALS[:1]})
    grade = graded(course)["Ann"]
    assert (grade["version"], grade["points"], grade["outdated"]) == (1, 40, False)
    assert [one["status"] for one in course.checked(ann)] == ["ok", "failed", "ok"]


def test_points_by_hand_go_to_the_team_that_is_shown_and_keep_their_assignment(server):
    course = Class(server, "Ann", "Bo", "Cy")
    keys = KEYS | {"goals": GOALS[:1], "deadline": "2999-01-01"}
    course.ok("POST", "assignments/1", json=keys)
    course.hand_in(course.students[0], STARTER)
    graded(course)
    course.ok("POST", "teams", json={"teams": [[2, 3]]})
    for student, given in ((1, 0), (2, 7)):
        course.ok("POST", "points", json={"student": student, "points": given, "note": "Oral exam"})
    grades = settled(course)
    assert (points(grades), grades["Ann"]["reason"]) == ({"Ann": 0, "Bo": 7, "Cy": 7}, "The points were set by hand.")
    course.ok("POST", "assignments/1", json={"title": "Renamed"})
    assert b"Renamed" in course.ok("GET", "feedback.html?student=1")
    course.ok("POST", "assignments", json=keys)
    course.ok("POST", "points?assignment=2", json={"student": 1, "points": 7, "note": "Oral exam"})
    assert course.join().refused("remove_assignment", assignment=2) == "not_allowed"


def test_a_final_grading_goes_on_after_a_crash_and_killed_workers(tmp_path):
    require_sandbox()
    with Server(tmp_path, *WITH_KEY) as server:
        course = Class(server, "Ann")
        course.ok("POST", "assignments/1", json=KEYS)
        course.hand_in(course.students[0], BETTER)
        course.ok("POST", "grades")
        server.kill()
        server.start()
        while not re.search(" (job_postponed|graded) ", server.log()):
            if "checked" in server.log():
                for worker in workers(server):
                    with suppress(psutil.NoSuchProcess):
                        worker.kill()
            time.sleep(0.05)
        assert eventually(lambda: (grade := settled(course)["Ann"])["final"] and grade)["points"] == 100
