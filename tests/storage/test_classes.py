"""A class loses nothing to a crash or to time, on either database."""

from support.classroom import CALLER, PAIRS, WITH_KEY, Class, require_sandbox
from support.client import eventually
from support.server import Server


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
