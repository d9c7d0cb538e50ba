"""What a class refuses, and what uploaded code cannot reach."""

import io
import os
import socket
import stat
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.agent_files import without_sandboxes
from support.classroom import CALLER, KEY, WITH_KEY, Class, agent, bearer, require_sandbox, zipped
from support.machine import ROOT
from support.server import Server


def with_link():
    data, link = io.BytesIO(), zipfile.ZipInfo("agent.py")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(link, "../other.py")
    return data.getvalue()


REFUSED = {
    "5 MB": ("bot.py", lambda: b"#" * 6_000_000),
    "at most 500 kB": ("bot.py", lambda: b"x = 1\n" * 800_000),
    "unpacks to 101 MB": ("bot.zip", lambda: zipped({"a.py": bytes(101_000_000)})),
    "2,001 files": ("bot.zip", lambda: zipped({f"{number}.py": "" for number in range(2001)})),
    "leaves its folder": ("bot.zip", lambda: zipped({"../agent.py": CALLER})),
    "a link": ("bot.zip", with_link),
    "not a zip": ("bot.zip", lambda: CALLER),
    "a .py or a .zip": ("bot.txt", lambda: CALLER),
    "notebook": ("bot.ipynb", lambda: b"{}"),
    "no folder": ("../bot.py", lambda: CALLER),
    "empty": ("bot.py", lambda: b""),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_bad_upload_is_refused_with_its_reason_and_stores_nothing(server, reason):
    course, (name, make) = Class(server, "Ann"), REFUSED[reason]
    reply = course.send("POST", "submissions", course.students[0]["token"], params={"name": name}, data=make())
    assert (reply.status_code, reason in reply.text) == (413 if reason == "5 MB" else 400, True), reply.text
    assert course.versions(course.students[0]) == []


def test_a_large_file_is_taken_in_chunks_too_and_other_routes_keep_their_small_limit(server):
    course = Class(server, "Ann")
    data = zipped({"agent.py": CALLER, "weights.bin": os.urandom(4_900_000)})
    assert course.hand_in(course.students[0], iter([data[:70_000], data[70_000:]]), "bot.zip") == 1
    assert course.ok("GET", "submissions/1", course.students[0]) == data
    assert course.checked(course.students[0])[0]["status"] == "ok"
    assert course.send("POST", "runs", course.teacher, data=bytes(20_000)).status_code == 413


def test_uploads_in_the_same_instant_each_get_a_version(server):
    course = Class(server, "Ann")
    with ThreadPoolExecutor(6) as threads:
        versions = threads.map(lambda number: course.hand_in(course.students[0], b"#%d" % number), range(6))
    assert sorted(versions) == [1, 2, 3, 4, 5, 6]
    assert [one["status"] for one in course.checked(course.students[0])] == ["failed"] * 6
    assert course.send("POST", "runs", course.teacher).json()["error"]["code"] == "no_agents"


def test_a_hand_in_that_is_sent_again_with_its_key_is_one_version(server):
    course = Class(server, "Ann")
    (ann,) = course.students
    sent = [course.ok("POST", f"submissions?name=bot.py&key={key}", ann, data=b"#")["version"] for key in "aab"]
    assert (sent, [one["key"] for one in course.versions(ann)]) == ([1, 1, 2], ["a", "b"])


def test_a_class_needs_the_teacher_key(server, tmp_path):
    def status(server, key):
        return server.post("/api/rooms", json={"game": "class"}, headers=bearer(key)).status_code

    assert [status(server, key) for key in (None, KEY[:-1], KEY)] == [401, 403, 201]
    with Server(tmp_path) as keyless:
        assert [status(keyless, key) for key in (None, KEY)] == [401, 403]


def test_uploaded_code_sees_no_network_no_data_no_environment_and_no_classmate(tmp_path):
    require_sandbox()
    environment = {**os.environ, "HOLECARD_TEACHER_KEY": KEY, "OPERATOR_SECRET": "hunter2"}
    with Server(tmp_path, env=environment) as server, socket.create_server(("127.0.0.1", 0)) as listener:
        # The sandbox shows Python and Holecard, which may themselves be under /tmp.
        not_ours = f"not path.startswith({(sys.prefix, sys.base_prefix, str(ROOT / 'server' / 'holecard'))!r})"
        looks = f"""
import glob, os, socket
def reaches():
    with socket.socket() as connection:
        return connection.connect_ex({listener.getsockname()!r}) == 0
files = {{os.path.basename(path) for path in glob.glob("/tmp/**/*.py", recursive=True) if {not_ours}}}
found = [reaches(), os.path.exists({str(server.data)!r}), "OPERATOR_SECRET" in os.environ, files - {{"spy.py"}}]
print("found", [bool(one) for one in found], "spy.py" in files)
"""
        course = Class(server, "Spy", "Bo", games=4)
        course.hand_in(course.students[0], agent(top=looks), "spy.py")
        course.hand_in(course.students[1], CALLER, "classmate.py")
        course.run()
        assert course.checked(course.students[0])[0]["prints"] == [
            "[loading, spy.py line 9] found [False, False, False, False] True"
        ]
        lines = course.ok("GET", "results", course.students[0])["latest"]["log"].splitlines()
        assert {line.partition("found ")[2] for line in lines if "found" in line} == {
            "[False, False, False, False] True"
        }


def test_without_a_sandbox_a_class_collects_files_runs_none_and_says_so(tmp_path):
    require_sandbox()
    marker, server = tmp_path / "ran", Server(tmp_path, *WITH_KEY, env=(environment := without_sandboxes(tmp_path)))
    with server:
        course = Class(server, "Ann")
        course.hand_in(
            course.students[0],
            agent(top=f"import contextlib\nwith contextlib.suppress(OSError): open({str(marker)!r}, 'w')"),
        )
        (version,) = course.versions(course.students[0])
        assert (version["status"], "bubblewrap" in version["reason"]) == ("unchecked", True)
        assert "bubblewrap" in course.join().table["sandbox_problem"]
        assert course.send("POST", "runs", course.teacher).json()["error"]["code"] == "no_sandbox"
        assert zipfile.ZipFile(io.BytesIO(course.ok("GET", "submissions.zip"))).namelist() == ["Ann/bot.py"]
        server.stop()
        environment.clear()
        environment.update(os.environ)
        server.start()
        assert course.checked(course.students[0])[0]["status"] == "ok"
    assert not marker.exists()
