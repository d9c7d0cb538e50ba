"""Which version counts, as deadlines and games change and as the server has trouble."""

import hashlib
import io
import os
import resource
import zipfile
from contextlib import suppress

import psutil

from support.classroom import CALLER, FOLDER, WITH_KEY, Class, agent, require_sandbox, rows_of, zipped
from support.client import eventually
from support.server import Server
from support.tournament_room import workers


def statuses(course, student):
    return [one["status"] for one in course.checked(student)]


def test_late_follows_the_deadline_and_the_graded_files_are_those_that_played(server):
    course = Class(server, "Ann", games=4)
    (ann,) = course.students
    course.hand_in(ann, CALLER)
    course.run()
    course.hand_in(ann, FOLDER)
    first, second = (one["time"] for one in course.checked(ann))
    for deadline, late in ((first - 1, [True, True]), (second, [False, False]), (first, [False, True])):
        course.move_deadline(deadline)
        assert [one["late"] for one in course.versions(ann)] == late
        assert course.ok("GET", "students")["students"][0]["late"] == late[-1]

    for code, facts in ((CALLER, ("1", "no", "1", "2")), (FOLDER, ("2", "yes", "1", "2"))):
        if code == FOLDER:
            course.run()
        files = zipfile.ZipFile(io.BytesIO(course.ok("GET", "submissions.zip?graded=1")))
        assert files.read("Ann/bot.py") == code
        for row in (course.gradebook()["Ann"], *rows_of(files.read("versions.csv").decode())):
            assert (row["submission"], row["late"], row["last_on_time"], row["latest_submission"]) == facts
            assert row["sha256"] == hashlib.sha256(code).hexdigest()


def test_a_change_of_game_checks_the_latest_versions_again(server):
    course = Class(server, "Ann", games=4)
    (ann,), teacher = course.students, course.join()
    for code in (CALLER, agent("assert view.game == 'one-chip'; return STAY")):
        course.hand_in(ann, code)
    assert statuses(course, ann) == ["ok", "ok"]
    teacher.ok("options", options={"variant": "no-limit"})
    course.run()
    assert (statuses(course, ann), course.gradebook()["Ann"]["submission"]) == (["ok", "failed"], "1")
    teacher.ok("options", options={"variant": "one-chip"})
    assert statuses(course, ann) == ["ok", "ok"]
    assert course.ok("GET", "students")["students"][0]["working"] == 2


def test_a_killed_worker_or_a_disk_that_takes_no_file_only_delays_a_check(tmp_path):
    require_sandbox()
    (temporary := tmp_path / "temporary").mkdir()
    with Server(tmp_path, *WITH_KEY, env={**os.environ, "TMPDIR": str(temporary)}) as server:
        course = Class(server, "Ann")
        (ann,) = course.students
        course.hand_in(ann, agent(top="import time; time.sleep(0.5)"))
        while "check_postponed" not in server.log():
            with suppress(psutil.NoSuchProcess):
                eventually(lambda: workers(server))[0].kill()
        assert statuses(course, ann) == ["ok"]

        (worker,) = workers(server)
        limits = worker.rlimit(resource.RLIMIT_FSIZE)
        # Enough for the zip, and not for what it holds.
        worker.rlimit(resource.RLIMIT_FSIZE, (100_000, limits[1]))
        course.hand_in(ann, data := zipped({"agent.py": CALLER, "table.bin": bytes(200_000)}), "bot.zip")
        eventually(lambda: "try again" in (course.versions(ann)[1]["reason"] or ""))
        worker.rlimit(resource.RLIMIT_FSIZE, limits)
        assert statuses(course, ann) == ["ok", "ok"]

        temporary.rename(tmp_path / "gone")
        assert zipfile.ZipFile(io.BytesIO(course.ok("GET", "submissions.zip"))).read("Ann/bot.zip") == data
