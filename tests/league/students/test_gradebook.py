import json
import re
import shutil
from hashlib import sha256
from importlib.metadata import version

import pytest

from holecard.agent_files.discovery import find_agents
from holecard.league.students.aliases import new_alias
from support.agent_files import agent, write
from support.league import rows_of
from support.machine import holecard

ROSTER = """\
Student,ID,SIS Login ID
    Points Possible,,
"Quimby, Xenia",48101,xq1
"Vasquez, Ulrich",48102,uv2
"Wojcik, Yusuf",48103,yw3
"Jablonski, Odile",48104,oj4
"Kowalczyk, Ingrid",48105,ik5
"""
SECRETS = re.compile("quimby|vasquez|wojcik|jablonski|kowalczyk|zamora|4810[1-9]|\\blate\\b|_late_|secret|Error", re.I)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    agent(folder / "in/quimbyxenia_48101_9001_bot.py")
    agent(folder / "in/vasquezulrich_LATE_48102_9002_bot-1.py", "assert view.round != 'river', 'secret'\nreturn STAY")
    agent(folder / "in/wojcikyusuf_48103_9003_bot.py", "raise ValueError('secret')")
    write(folder / "in/jablonskiodile_48104_9004_essay.pdf", "%PDF")
    agent(folder / "in/zamorapia_48109_9005_bot.py", "return FOLD")
    shutil.make_archive(folder / "submissions", "zip", folder / "in")
    write(folder / "roster.csv", ROSTER)
    return folder


def league(folder, out, *flags):
    flags = ["--games", 24, "--seed", 918273645, "--roster", "roster.csv", "--trusted", "--out", out, *flags]
    run = holecard("league", "submissions.zip", *flags, cwd=folder)
    assert run.returncode == 0, run.stderr
    return run.stdout, rows_of((folder / out / "standings.csv").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def named(folder):
    return league(folder, "named")


@pytest.fixture(scope="module")
def aliased(folder):
    return league(folder, "aliased", "--aliases")


def test_everyone_who_handed_in_or_is_on_the_roster_has_one_row_that_says_what_happened(named):
    _, rows = named
    assert sorted((row["name"], row["student_id"], row["status"], row["on_roster"], row["late"]) for row in rows) == [
        ("Jablonski, Odile", "48104", "did not play", "yes", "no"),
        ("Kowalczyk, Ingrid", "48105", "missing", "yes", ""),
        ("Quimby, Xenia", "48101", "played", "yes", "no"),
        ("Vasquez, Ulrich", "48102", "played", "yes", "yes"),
        ("Wojcik, Yusuf", "48103", "did not play", "yes", "no"),
        ("zamorapia", "48109", "played", "no", "no"),
    ]
    assert all(row["note"] and not row["rank"] and not row["skill"] for row in rows[3:])
    assert "ValueError: secret" in rows[4]["note"]
    assert " ".join(rows[0]).startswith(
        "rank agent per_100 low high best_rank worst_rank games faults retired file note"
    )


def test_the_report_has_each_files_hash_and_the_version(folder, named):
    report = json.loads((folder / "named/report.json").read_text())
    page, rows = (folder / "named/report.html").read_text(), named[1]
    assert report["version"] == rows[0]["version"] == version("holecard") and version("holecard") in page
    for one, row in zip(report["standings"], rows, strict=False):
        assert one["sha256"] == row["sha256"] == sha256((folder / "in" / one["file"]).read_bytes()).hexdigest()
        assert one["sha256"] in page


def test_with_aliases_only_the_teachers_files_tell_who_is_who_or_what_went_wrong(folder, named, aliased):
    console, rows = aliased
    shown = [console, *((folder / "aliased" / name).read_text() for name in ("report.html", "hands.jsonl"))]
    assert SECRETS.search(named[0]) and SECRETS.search((folder / "named/hands.jsonl").read_text())
    for text in (*shown, (folder / "aliased/report.json").read_text()):
        assert not SECRETS.search(text)
        assert all(row["alias"] in text for row in rows[:3])
    assert not any(secret in text for text in shown for secret in ("918273645", rows[0]["sha256"]))
    assert rows == named[1]
    faulty = next(row["alias"] for row in rows if row["student_id"] == "48102")
    assert "secret" in (folder / f"aliased/logs/{faulty}.log").read_text()


def test_the_handout_names_no_student_even_without_aliases(folder, named, aliased):
    for out, (_, rows) in (("named", named), ("aliased", aliased)):
        handout = (folder / out / "handout.html").read_text()
        assert not SECRETS.search(handout) and all(row["alias"] in handout for row in rows[:5])
        assert not any(secret in handout for secret in ("918273645", rows[0]["sha256"], "bot.py", "essay"))
    assert "quimby" in (folder / "named/report.html").read_text()
    assert "--number" not in (folder / "named/handout.html").read_text()
    assert json.loads((folder / "named/report.json").read_text())["rank_by"] == "skill"


def test_a_group_has_a_row_for_each_member_and_the_teacher_hears_what_was_not_read(tmp_path):
    agent(tmp_path / "in/submission_1/bot.py"), agent(tmp_path / "in/submission_2/bot.py")
    members = "submission_1: {':submitters': [{':name': Łucja Lee}, {':name': B. Chen, ':sid': 5002}]}\n"
    write(tmp_path / "in/submission_metadata.yml", members + "submission_2: {':submitters': [{':name': Cy}]}")
    write(tmp_path / "r.csv", "Kód;Szak;Név\n5001;x;Łucja Lee\n5002;x;Bo Chen\n2;;Total".encode("cp1250"))
    command = "league", "in", "--games", 24, "--trusted", "--roster", "r.csv", "--out", "out"
    refused = holecard(*command, cwd=tmp_path)
    assert refused.returncode == 2 and "--roster-columns" in refused.stderr
    run = holecard(*command, "--roster-columns", "id,skip,name", "--roster-encoding", "cp1250", cwd=tmp_path)
    assert "Line 4 was passed over: 2, Total." in run.stderr and "nobody on the roster: 1 hand-in" in run.stderr
    rows = {row["name"]: row for row in rows_of((tmp_path / "out/standings.csv").read_text(encoding="utf-8"))}
    assert {name: row["on_roster"] for name, row in rows.items()} == {"Łucja Lee": "yes", "Bo Chen": "yes", "Cy": "no"}
    assert rows["Łucja Lee"]["skill"] == rows["Bo Chen"]["skill"] != ""


def test_the_agents_can_be_seated_again_under_their_aliases(folder, aliased):
    entries = find_agents(folder / "aliased/aliased-agents").entries
    assert {entry.name for entry in entries} == {row["alias"] for row in aliased[1][:3]}
    assert not SECRETS.search(str([(entry.file, entry.files) for entry in entries]))


def test_aliases_do_not_run_out():
    taken = set()
    for number in range(1300):
        taken.add(new_alias(str(number), taken))
    assert len(taken) == 1300
