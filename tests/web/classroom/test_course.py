"""One class, from its roster to its final, and what each person may see of it."""

import hashlib
import io
import json
import zipfile

import psutil
import pytest

from support.classroom import CALLER, CRASHER, FOLDER, KEY, PAIRS, Class, agent, bearer, rows_of, zipped
from support.machine import holecard
from support.tournament_room import workers

NAMES = ["Ann Lee", "Bo/Ek", "Zoë Müller", "=Dan()", "Eve Missing"]
# It passes its check and its try-out, which have the same opponents, and then has faults among its classmates.
LATE_FAULT = agent(
    "print('print-of-ann'); assert 'AlwaysStay' in view.setup.names or view.round != 'turn', 'error-of-ann'"
    "; return STAY"
)
SECRETS = ("Ann", "Müller", "error-of-ann", "print-of-ann", "ann_lee", hashlib.sha256(LATE_FAULT).hexdigest())


@pytest.fixture(scope="module")
def course(server):
    course = Class(server, *NAMES, deadline="2999-01-01", games=60)
    ann, bo, zoe, dan, _ = course.students
    course.hand_in(ann, LATE_FAULT, "ann_lee.py")
    course.hand_in(bo, PAIRS)
    course.hand_in(bo, CRASHER)
    course.hand_in(dan, b"def decide(:")
    course.move_deadline(course.versions(dan)[0]["time"])
    course.hand_in(zoe, zipped({"bot/agent.py": agent(top="import helper"), "bot/helper.py": "X = 1"}), "Bot.ZIP")
    course.first = course.run()
    return course


def test_the_ladder_ranks_every_working_agent_by_skill_and_shows_only_aliases(course):
    standings = course.first["standings"]
    assert {one["agent"] for one in standings} == {"Rock", *(one["alias"] for one in course.students[:3])}
    assert [one["skill"] for one in standings] == sorted((one["skill"] for one in standings), reverse=True)
    assert next(one for one in standings if one["agent"] == course.students[0]["alias"])["faults"] > 0
    classmate, visitor = course.join(course.students[1]), course.server.join(course.code)
    seen = [course.send("GET", "ladder", visitor.token).json(), classmate.events, visitor.events, visitor.ok("people")]
    seen += [course.ok("GET", path, course.students[1]) for path in ("results", "submissions")]
    assert not [secret for secret in SECRETS if secret in json.dumps(seen, ensure_ascii=False)]
    assert not [secret for secret in (*SECRETS, KEY, course.students[0]["token"]) if secret in course.server.log()]


def test_a_broken_upload_shows_its_traceback_and_leaves_the_last_working_version_playing(course):
    first, second = course.versions(course.students[1])
    assert (first["status"], first["reason"], first["sha256"]) == ("ok", None, hashlib.sha256(PAIRS).hexdigest())
    assert second["status"] == "failed"
    assert "ZeroDivisionError" in second["reason"]
    assert 'bot.py", line 5' in "\n".join(second["details"])
    assert course.ok("GET", "results", course.students[1])["places"][0]["version"] == 1
    assert course.ok("GET", "submissions/2", course.students[1]) == CRASHER
    assert "line 1" in course.versions(course.students[3])[0]["reason"]


def test_a_student_reads_their_own_log_and_replays_their_worst_hands_without_others_folded_cards(course):
    ann = course.students[0]
    latest = course.ok("GET", "results", ann)["latest"]
    assert "error-of-ann" in latest["log"]
    assert "in run 1" in course.versions(ann)[0]["run_problem"]
    assert "print-of-ann" in latest["log"]
    assert latest["losses"]
    for loss in latest["losses"]:
        frames = course.ok("GET", f"results/{loss['number']}", ann)["frames"]
        assert [seat["agent"] for seat in frames[0]["seats"] if any(seat["cards"])] == [ann["alias"]]
        own = next(seat for seat in frames[-1]["seats"] if seat["agent"] == ann["alias"])
        assert own["chips"] == 100 - loss["lost"]
        assert not any(any(seat["cards"]) for seat in frames[-1]["seats"] if seat["status"] == "folded" and seat != own)
    assert course.send("GET", "results/999999", ann["token"]).status_code == 404


def test_the_gradebook_has_a_row_for_everyone_with_the_reason_for_those_who_did_not_play(course):
    rows = course.gradebook()
    facts = {name: (row["status"], row["late"], row["submission"]) for name, row in rows.items()}
    assert facts == {
        "Ann Lee": ("played", "no", "1"),
        "Bo/Ek": ("played", "no", "1"),
        "Zoë Müller": ("played", "yes", "1"),
        "'=Dan()": ("did not play", "no", "1"),
        "Eve Missing": ("missing", "", ""),
    }
    assert "line 1" in rows["'=Dan()"]["note"]
    by_alias = {one["agent"]: one["skill"] for one in course.first["standings"]}
    assert all(float(row["skill"]) == by_alias[row["alias"]] for row in rows.values() if row["rank"])
    sheet = rows_of(course.ok("GET", "gradebook.csv").decode())
    # The class has a seed of its own, so two may share a rank.
    assert [by_alias[row["agent"]] for row in sheet if row["rank"]] == list(by_alias.values())
    assert [(row["status"], float(row["skill"])) for row in sheet if not row["name"]] == [
        ("built in", by_alias["Rock"])
    ]
    (seed,) = {row["seed"] for row in sheet}
    assert seed.isdecimal()
    listed = course.ok("GET", "students")["students"]
    assert [one["status"] for one in listed] == ["ok", "failed", "ok", "failed", None]


def test_the_download_is_a_folder_for_the_league_command(course, tmp_path):
    (tmp_path / "class.zip").write_bytes(course.ok("GET", "submissions.zip?working=1"))
    report = json.loads(holecard("league", tmp_path / "class.zip", "--games", 6, "--json", "--trusted").stdout)
    assert {one["agent"] for one in report["standings"]} == {"Ann Lee", "Bo_Ek", "Zoë Müller"}
    latest = zipfile.ZipFile(io.BytesIO(course.ok("GET", "submissions.zip")))
    assert latest.read("Bo_Ek/bot.py") == CRASHER
    assert {"Zoë Müller/helper.py", "=Dan()/bot.py"} < set(latest.namelist())


def test_every_route_refuses_the_wrong_person(course, server):
    other = Class(server, "Ann Lee")
    visitor, bo = server.join(course.code).token, course.students[1]["token"]
    strangers = [None, "nonsense", KEY, other.teacher, other.students[0]["token"]]
    for_teacher = ["GET students", "POST students", "POST students/1/link", "POST runs", "POST finals"]
    for_teacher += ["GET gradebook.csv", "GET submissions.zip", "GET links", "POST links", "POST link"]
    of_ann = [f"GET {path}?student=1" for path in ("submissions", "submissions/1", "results", "results/1")]
    own = ["POST submissions?name=bot.py", "GET submissions", "GET submissions/1", "GET results", "GET results/1"]
    wrong = dict.fromkeys(["GET ladder", "GET role"], strangers[1:])
    wrong |= dict.fromkeys(for_teacher + of_ann, (*strangers, visitor, bo))
    wrong |= dict.fromkeys(own, (*strangers, visitor, course.teacher))
    before = course.ok("GET", "students")
    for route, tokens in wrong.items():
        for token in tokens:
            reply = course.send(*route.split(), token, json={"names": ["Mallory"]})
            assert reply.status_code == (403 if token else 401), (route, token, reply.text)
    assert course.ok("GET", "students") == before
    assert course.ok("GET", "submissions/1?student=1") == LATE_FAULT
    student = course.join(course.students[1])
    for command in ("cancel_runs", "remove_student", "rename_student"):
        assert student.refused(command, student=1, name="X") == "not_host"
    teacher = course.join()
    for command in ("kick", "promote"):
        assert teacher.refused(command, member=student.member) == "unknown_command"


def test_the_ladder_needs_no_token_but_the_password_and_holds_only_what_it_shows(course, server):
    assert course.send("GET", "ladder", None).json() == course.first
    assert course.send("GET", "role", None).json()["role"] == "visitor"
    assert course.ok("GET", "role", course.students[0]).items() >= {"role": "student", "name": "Ann Lee"}.items()
    assert all(len(json.dumps(one)) < 400 and "against" not in one for one in course.first["standings"])
    own = course.ok("GET", "results", course.students[0])["standing"]
    assert (own["agent"], set(own["against"])) == (
        course.students[0]["alias"],
        {"Rock", *(one["alias"] for one in course.students[1:3])},
    )
    guarded = Class(server, "Ann", password="sesame")
    assert [guarded.send("GET", "ladder", token).status_code for token in (None, guarded.teacher)] == [401, 200]


def test_nobody_else_can_seat_a_students_agent(course, server):
    for game in ("poker", "holdem"):
        for name in (course.students[0]["alias"], f"{course.code}/1/1"):
            reply = server.post("/api/rooms", json={"game": game, "options": {"lineup": [name]}})
            assert reply.json()["error"]["code"] == "bad_lineup"


def test_one_press_seats_the_best_for_a_final_that_shows_nobodys_errors(course, server):
    student, final = course.join(course.students[1]), course.ok("POST", "finals")
    student.wait(lambda state: state["table"]["finals"] == {"poker": final["code"]})
    host = server.join(final, token=final["token"])
    best = [one["agent"] for one in course.first["standings"] if one["agent"] != "Rock"]
    host.ok("options", options={"games": 9, "lineup": best})
    host.ok("finish")
    assert [
        seat["agent"] for seat in host.wait(lambda state: state["table"]["phase"] == "done")["table"]["seats"]
    ] == best
    base = f"/api/rooms/{final['code']}"
    report = server.get(f"{base}/report").json()
    assert (report["isolation"], sum(one["faults"] for one in report["standings"]) > 0) == ("bubblewrap", True)
    public = "".join(server.get(f"{base}/{path}").text for path in ("report", "report.html", "hands.jsonl", "overview"))
    assert not [secret for secret in SECRETS if secret in public + json.dumps(host.events)]
    logs = zipfile.ZipFile(io.BytesIO(server.get(f"{base}/agent-logs.zip", headers=bearer(final["token"])).content))
    assert any(b"error-of-ann" in logs.read(name) for name in logs.namelist())
    guest = server.join(final, "Bo")
    host.ok("promote", member=guest.member)
    assert server.get(f"{base}/agent-logs.zip", headers=bearer(guest.token)).status_code == 403


def test_the_winner_plays_at_a_holdem_table_that_shows_none_of_its_prints_or_errors(server):
    course = Class(server, "Ann Lee", games=2)
    course.hand_in(course.students[0], LATE_FAULT.replace(b" or view.round != 'turn'", b""), "ann_lee.py")
    course.run()
    final = course.ok("POST", "finals", json={"game": "holdem"})
    host = server.join(final, "Teacher", token=final["token"])
    assert [seat["name"] for seat in host.table["seats"]] == [course.students[0]["alias"]]
    host.ok("options", options={"speed": 100})
    host.ok("add_agent", agent="Rock")
    host.ok("deal")
    host.wait(lambda state: state["table"]["number"] > 3)
    public = json.dumps(host.events) + server.get(f"/api/rooms/{final['code']}/games").text
    assert "made no legal move" in public
    assert not [secret for secret in SECRETS if secret in public + server.log()]
    assert "agent_not_asked" not in server.log()


def test_a_schedule_runs_the_ladder_when_an_agent_has_changed_and_names_can_be_shown(server):
    course = Class(server, "Ann", "Rock", every_hours=0.0001, aliases=False, games=4)
    teacher = course.join()
    course.hand_in(course.students[1], FOLDER)
    assert {one["agent"] for one in course.ladder(1)["standings"]} == {"Rock", "Rock 2"}
    due = teacher.wait(lambda state: state["table"]["ladder"] == 1)["table"]["next_run"]
    table = teacher.wait(lambda state: state["table"]["next_run"] > due)["table"]
    assert (table["queue"], table["ladder"]) == ([], 1)
    course.hand_in(course.students[1], CALLER)
    course.ladder(2)
    assert [place["version"] for place in course.ok("GET", "results", course.students[1])["places"]] == [1, 2]
    final = server.join(course.ok("POST", "finals"))
    assert final.table["seats"][0]["agent"] == "Rock 2"


def test_a_long_run_shows_progress_holds_up_no_check_and_can_be_stopped(server):
    course = Class(server, "Ann", "Bo", games=100_000)
    teacher = course.join()
    course.hand_in(course.students[0], agent("view.equity(); return STAY"))
    course.ok("POST", "runs")
    teacher.wait(lambda state: (progress := state["table"]["progress"]) and progress["total"] >= 100_000)
    course.hand_in(course.students[1], CALLER)
    assert course.checked(course.students[1])[0]["status"] == "ok"
    # They give way to the server, but not so far that another busy program would starve them.
    assert min(psutil.Process(server.pid).nice() + 4, 19) in [worker.nice() for worker in workers(server)]
    teacher.ok("cancel_runs")
    teacher.ok("options", options={"games": 4})
    assert course.run()["run"] == 2


def test_a_slow_agent_is_named_while_the_ladder_runs(server):
    slow_after_its_check = "'Your agent' in view.setup.names or time.sleep(0.03); return FOLD"
    course = Class(server, "Ann", "Bo", games=1000, aliases=False)
    teacher = course.join()
    course.hand_in(course.students[0], CALLER)
    course.hand_in(course.students[1], agent(slow_after_its_check, "import time"))
    course.ok("POST", "runs")
    teacher.wait(lambda state: (state["table"]["progress"] or {}).get("slow") == "Bo")
    teacher.ok("cancel_runs")
