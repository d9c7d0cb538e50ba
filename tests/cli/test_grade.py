import json
import os

import pytest

from support.agent_files import agent, write
from support.grading import CHOOSY, TOML
from support.league import rows_of
from support.machine import ROOT, holecard

SEED = 2**100
ROSTER = """\
Student,ID,SIS User ID,SIS Login ID,Section
"Lee, Ann",5001,s1,alee,A
"Chen, Bo",5002,s2,bchen,A
"Diaz, Cy",5003,s3,cdiaz,A
"Egan, Di",5004,s4,degan,A
"Fox, Ed",5005,s5,efox,A
<b>=Gus Gray</b>,5006,s6,ggray,A
"""


@pytest.fixture
def run(tmp_path):
    write(tmp_path / "a.toml", TOML)
    environment = {**os.environ, "XDG_CACHE_HOME": str(tmp_path / "cache")}
    return lambda *arguments: holecard(*arguments, cwd=tmp_path, env=environment)


def test_a_class_ends_at_a_file_for_canvas_and_is_graded_again_after_a_change(run, tmp_path):
    own = (ROOT / "tests/grading/solutions/learning_agent.py").read_text()
    write(tmp_path / "class/for_all.py", (ROOT / "server/holecard/text.py").read_text("utf-8"))
    agent(tmp_path / "class/ann_lee.py", CHOOSY, top="import for_all")
    write(tmp_path / "class/bo_chen.py", own)
    write(tmp_path / "class/stranger.py", own.replace("habit", "style") + "# </pre><script>\n")
    write(tmp_path / "class/cy_diaz.py", "class Broken(PokerAgent:")
    agent(tmp_path / "class/di_egan_v1.py")
    agent(tmp_path / "class/di_egan_v2.py", CHOOSY, top="import for_all")
    write(tmp_path / "roster.csv", ROSTER)
    write(tmp_path / "a.toml", TOML.replace("960", "480").replace("= 40\n\n", "= 20\n\n", 1))
    flags = ("--assignment", "a.toml", "--roster", "roster.csv", "--out", "class/out", "--json", "--trusted")
    ended, out = run("grade", "class", *flags, "--seed", SEED), tmp_path / "class/out"
    assert ended.returncode == 0, ended.stderr
    students = {one["name"]: one for one in json.loads(ended.stdout)["students"]}
    ann, goal = students["Lee, Ann"], students["Lee, Ann"]["goals"][1]
    assert (ann["student_id"], ann["file"], ann["points"], ann["reason"]) == ("5001", "ann_lee.py", 100, None)
    assert goal["interval"][0] < goal["skill"] < goal["interval"][1]
    assert (students["Fox, Ed"]["points"], students["Fox, Ed"]["reason"]) == (0, "Nothing was handed in.")
    assert "line 1" in students["Diaz, Cy"]["reason"]
    assert {name for name, one in students.items() if one["flags"]} == {"Chen, Bo", "stranger"}
    assert "Egan, Di has 2 hand-ins" in ended.stderr
    assert "Credited to nobody on the roster: stranger.py" in ended.stderr

    def canvas():
        return {row["ID"]: row["Beat the callers"] for row in rows_of((out / "canvas.csv").read_text())}

    bo = str(students["Chen, Bo"]["points"])
    assert canvas() == {"": "100", "5001": "100", "5002": bo, "5003": "0", "5004": "", "5005": "0", "5006": "0"}
    pages = {row["name"]: (out / row["feedback"]).read_text() for row in rows_of((out / "grades.csv").read_text())}
    assert "100 of 100 points" in pages["Lee, Ann"]
    assert not any(word in page for page in pages.values() for word in (str(SEED), "<b>", "much like"))
    (side_by_side,) = (out / "copies").iterdir()
    assert "<mark>" in side_by_side.read_text()
    assert "<script>" not in side_by_side.read_text()

    for file in ("di_egan_v1.py", "stranger.py"):
        (tmp_path / "class" / file).unlink()
    kept = {file: file.stat().st_mtime_ns for file in (tmp_path / "cache").rglob("*.json")}
    again = json.loads(run("grade", "class", *flags).stdout)
    assert (again["seed"], len(again["students"]), canvas()["5004"]) == (SEED, 6, "100")
    assert len(kept) == 10
    assert kept == {file: file.stat().st_mtime_ns for file in (tmp_path / "cache").rglob("*.json")}
    assert (len(list((out / "feedback").iterdir())), list((out / "copies").iterdir())) == (6, [])


def test_an_assignment_among_the_hand_ins_is_no_students(run, tmp_path):
    write(tmp_path / "class/a.toml", TOML.replace('"AlwaysStay", "AlwaysStay"', '"sly.py"'))
    agent(tmp_path / "class/sly.py", top="import sly_table")
    write(tmp_path / "class/sly_table.py", "SECRET = 1")
    agent(tmp_path / "class/ann.py", top="import sly_table")
    ended = run("grade", "class", "--assignment", "class/a.toml", "--json")
    (ann,) = json.loads(ended.stdout)["students"]
    assert "No module named 'sly_table'" in ann["reason"]


def test_a_new_assignment_grades_its_starter_and_overwrites_nothing(run, tmp_path):
    assert run("new-assignment", "week 1", "--game", "kuhn").returncode == 0
    ended = run("grade", "week 1/starter.py", "--assignment", "week 1/assignment.toml")
    assert "wins 0.4583 chips a game" in ended.stdout
    assert "starter: 20 of 100 points." in ended.stdout
    assert "It is the starter" in ended.stdout
    again = run("new-assignment", "week 1")
    assert (again.returncode, "is there already" in again.stderr) == (2, True)
    assert "kuhn" in (tmp_path / "week 1/assignment.toml").read_text()


def test_a_bad_assignment_is_refused_in_one_line(run, tmp_path):
    write(tmp_path / "a.toml", TOML.replace("skill = 5", "skill = 5,5"))
    ended = run("grade", agent(tmp_path / "ann.py"), "--assignment", "a.toml")
    assert (ended.returncode, ended.stderr.count("\n")) == (2, 1)
    assert ended.stderr.startswith("holecard: a.toml: 'skill = 5,5' is not TOML")
