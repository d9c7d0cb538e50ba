"""A class loses nothing to a crash or to time, on either database."""

import io
import zipfile

from support.classroom import CALLER, PAIRS, WITH_KEY, Class, agent, require_sandbox, rows_of, zipped
from support.client import eventually
from support.server import Server

RAISES = "from holecard.poker import raise_to"


def test_uploads_and_runs_go_on_after_kill_9_and_a_class_outlives_keep_days(tmp_path, database):
    require_sandbox()
    flags = ["--database", database] if database else []
    with Server(tmp_path, *WITH_KEY, "--keep-days", 1e-9, *flags) as server:
        idle, table, course = Class(server, "Cy"), server.create(), Class(server, "Ann", "Bo", games=200)
        ann, bo = course.students
        course.hand_in(ann, CALLER)
        teacher = course.join()
        course.ok("POST", "runs")
        teacher.until(lambda: any(state["table"]["progress"] for state in teacher.heard("state")))
        course.hand_in(bo, PAIRS)
        assert course.ok("POST", "runs") == {"run": 2}
        server.kill()
        server.start()

        assert len(course.ladder(2)["standings"]) == 3
        assert course.ok("GET", "submissions/1", bo) == PAIRS
        places = [[place["run"] for place in course.ok("GET", "results", one)["places"]] for one in (ann, bo)]
        assert places == [[1, 2], [2]]
        eventually(lambda: server.get(f"/r/{table['code']}").status_code == 404)
        assert list(idle.gradebook()) == ["Cy"]


def test_a_class_is_graded_on_postgresql_and_its_grades_outlast_a_crash(tmp_path, postgres_url):
    require_sandbox()
    with Server(tmp_path, *WITH_KEY, "--database", postgres_url) as server:
        course = Class(server, "Ann", "Bo", "Cy")
        ann, bo, _ = course.students
        keys = 'title = "A"\ngame = "kuhn"\ngames = 200\n[[goals]]\nname = "Wins"\npoints = 10\nskill = 10\n'
        folder = {"assignment.toml": keys + 'opponents = ["mine.py"]', "mine.py": agent("return FOLD")}
        course.ok("POST", "assignments/1", data=zipped(folder))
        course.ok("POST", "teams", json={"teams": [[1, 2]]})
        course.hand_in(ann, agent("return view.min_raise and raise_to(view.min_raise) or STAY", RAISES))
        eventually(lambda: course.ok("GET", "grades", bo)["points"] == 10)
        course.ok("POST", "grades")
        eventually(lambda: course.ok("GET", "grades")["final"] and not course.ok("GET", "flags")["waiting"])
        course.ok("POST", "points", json={"student": 3, "points": 2.5, "note": "Oral exam"})
        before = course.ok("GET", "grades")
        server.kill()
        server.start()

        assert course.ok("GET", "grades") == before
        assert [row["points"] for row in rows_of(course.ok("GET", "grades.csv").decode())] == ["10", "10", "2.5"]
        assert b"10 of 10 points." in course.ok("GET", "feedback.html", bo)
        assert zipfile.ZipFile(io.BytesIO(course.ok("GET", "submissions.zip?final=1"))).namelist() == [
            "Ann and Bo/bot.py"
        ]
