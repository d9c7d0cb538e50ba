import json
import os
import unicodedata

import pytest

from holecard.agent_files.agent_files import AgentFiles
from holecard.agent_files.discovery import agent_files_for, find_agents
from holecard.errors import HolecardError
from support.agent_files import IMPORTS, agent, play, source, use_isolation, write


def names(folder):
    return [entry.name for entry in find_agents(folder).entries]


def reasons(folder):
    return {rejected.file: rejected.reason for rejected in find_agents(folder).rejected}


def test_finding_runs_no_code(tmp_path):
    agent(tmp_path / "class/ann.py", top=f"open({str(tmp_path / 'ran')!r}, 'w')")
    assert names(tmp_path / "class") == ["ann"]
    assert not (tmp_path / "ran").exists()


def test_an_agent_is_named_by_its_stem_or_its_subfolder_and_duplicates_are_numbered(tmp_path):
    decomposed = unicodedata.normalize("NFD", "Zoë Müller")
    for file in ("ann.py", "Ann/agent.py", "ann 2.py", f"{decomposed}.PY", "lee_late_12_34_bot-1.py", "Bo/src/x.py"):
        agent(tmp_path / file)
    assert names(tmp_path) == ["Ann", "ann 2", "ann 3", "Bo", "lee_late_12_34_bot-1", "Zoë Müller"]


@pytest.mark.parametrize(
    ("file", "content", "reason"),
    [
        ("a.py", "def broken(:\n", "SyntaxError on line 1"),
        ("a.py", "", "empty"),
        ("a.py", b"\x7fELF\0\0\1", "not plain text"),
        ("a.py", "{\\rtf1\\ansi class}", "not plain text"),
        ("a.py", "x = " + "(" * 500 + ")" * 500, "line 1"),
        ("a.py", "print(1)", "no subclass of PokerAgent"),
        ("a.py", "class Mine:\n    def decide(self, view): ...", "class Mine(PokerAgent)"),
        ("a.py.txt", source(), "must end in .py"),
        ("a", source(), "must end in .py"),
        ("a.zip", b"PK", "Unpack"),
        ("a.ipynb", "{}", "notebook"),
        ("notes.pdf", b"%PDF", "not a Python file"),
        ("a/essay.docx", b"PK", "no Python file"),
        ("a/agent.py", "class (", "agent.py: SyntaxError on line 1"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_play_is_listed_with_its_reason_and_the_rest_go_on(tmp_path, file, content, reason):
    agent(tmp_path / "good.py")
    write(tmp_path / file, content)
    assert names(tmp_path) == ["good"]
    assert reason in reasons(tmp_path)[file.split("/")[0]]


def test_pipes_and_dead_links_are_listed_and_not_opened(tmp_path):
    agent(tmp_path / "good.py", top="import pipe, dead")
    agent(tmp_path / "other.py")
    os.mkfifo(tmp_path / "pipe.py")
    (tmp_path / "dead.py").symlink_to("nowhere")
    assert set(reasons(tmp_path)) == {"pipe.py", "dead.py"}


def test_what_no_person_put_there_is_passed_over(tmp_path):
    for file in ("ann.py", "._ann.py", "__MACOSX/ann.py", ".ipynb_checkpoints/ann.py", "env/lib/x.py"):
        agent(tmp_path / file)
    for file in (".DS_Store", "Thumbs.db", "env/pyvenv.cfg", "out/report.json", "out/standings.csv"):
        write(tmp_path / file, "x")
    assert (names(tmp_path), reasons(tmp_path)) == (["ann"], {})


def test_a_folder_with_two_agents_plays_agent_py_or_is_refused(tmp_path):
    agent(tmp_path / "ann/v1.py"), agent(tmp_path / "ann/v2.py")
    assert "v1.py, v2.py" in reasons(tmp_path)["ann"]
    agent(tmp_path / "ann/agent.py")
    assert find_agents(tmp_path).entries[0].file == "ann/agent.py"
    write(tmp_path / "ann/agent.py", "class (")
    (tmp_path / "ann/v2.py").unlink()
    assert "agent.py: SyntaxError" in reasons(tmp_path)["ann"]


def test_a_file_in_a_class_gets_its_helpers_and_its_own_data_but_no_classmates_files(tmp_path):
    agent(tmp_path / "ann.py", top="import odds, bo\nFILES = 'ann_table.json', 'grades.csv'")
    agent(tmp_path / "bo.py")
    for file in ("odds.py", "ann_table.json", "grades.csv"):
        write(tmp_path / file, "1")
    assert set(find_agents(tmp_path).entries[0].files) == {"ann.py", "odds.py", "ann_table.json"}
    assert set(reasons(tmp_path)) == {"grades.csv"}


def test_a_link_out_of_a_students_folder_is_not_followed(tmp_path):
    agent(tmp_path / "ann/agent.py")
    (tmp_path / "ann/peek.txt").symlink_to(agent(tmp_path / "bo/agent.py"))
    assert agent_files_for(tmp_path / "ann").files == ("agent.py",)


def test_an_entry_survives_json_with_its_description(tmp_path):
    entry = agent_files_for(write(tmp_path / "ann.py", '"""Plays pairs.\n\nMore."""\n' + source()))
    assert entry.description == "Plays pairs."
    assert AgentFiles.from_dict(json.loads(json.dumps(entry.to_dict()))) == entry


@pytest.mark.parametrize("level", ["trusted", "bubblewrap"])
def test_files_play_as_they_really_come(tmp_path, monkeypatch, level):
    accented = source("print('é'); return STAY")
    write(tmp_path / "bom and crlf.py", b"\xef\xbb\xbf" + accented.replace("\n", "\r\n").encode())
    write(tmp_path / "utf16.py", accented.encode("utf-16"))
    write(tmp_path / os.fsdecode(b"cp1252 \xe9.py"), accented.encode("cp1252"))
    agent(tmp_path / "random.py", "print('é'); random.random(); return STAY")
    for student, word in (("ann", "A"), ("bo", "B")):
        late = "import helper, tools.late\nprint(helper.WORD, tools.late.WORD, open('data.txt').read())\nreturn STAY"
        agent(tmp_path / student / "agent.py", late, top="import helper")
        write(tmp_path / student / "helper.py", f"WORD = '{word}'".encode("utf-16"))
        write(tmp_path / student / "tools/late.py", f"WORD = '{word}'")
        write(tmp_path / student / "data.txt", word)
    write(tmp_path / "cy/base.py", accented.replace("import FOLD", "import PokerAgent as Base, FOLD"))
    write(tmp_path / "cy/mine.py", "from .base import Agent as Base\nclass Mine(Base): ...")
    discovery = find_agents(tmp_path)
    _, agent_logs, _ = play(*discovery.entries, games=1, trusted=use_isolation(monkeypatch, level))
    said = {name: agent_log.prints().splitlines()[-1].partition("] ")[2] for name, agent_log in agent_logs.items()}
    plain = dict.fromkeys(["bom and crlf", "utf16", "cp1252 é", "random", "cy"], "é")
    assert said == {"ann": "A A A", "bo": "B B B", **plain}
    assert not discovery.rejected
    assert not list(tmp_path.rglob("__pycache__"))


def test_a_file_by_itself_gets_the_modules_and_data_that_it_names(tmp_path):
    mine = agent(tmp_path / "mine.py", "print(helper.TABLE); return FOLD", top="import helper")
    write(tmp_path / "helper.py", "from pathlib import Path\nTABLE = (Path(__file__).parent / 'data/t').read_text()")
    write(tmp_path / "data/t", "42"), write(tmp_path / "diary.txt", "private")
    assert set(agent_files_for(mine).files) == {"mine.py", "helper.py", "data/t"}
    assert "42" in play(mine)[1]["mine"].prints()


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (source(top="import no_such_module"), r"No module named 'no_such_module' \(mine.py, line 3\)"),
        (source(top="sys.exit(0)"), "SystemExit"),
        (source() + "class Other(Agent): ...\nclass Third(Agent): ...", r"2 agents \(Other, Third\)"),
        (IMPORTS + "class Agent(PokerAgent):\n    def decied(self, view): ...", "has no decide"),
        (source() + "    def __init__(self, depth): ...", "depth"),
    ],
    ids=["import", "exit", "two", "no decide", "init"],
)
def test_a_file_that_does_not_load_is_refused_with_the_cause(tmp_path, text, reason):
    with pytest.raises(HolecardError, match=f"^mine.py: .*{reason}"):
        play(write(tmp_path / "mine.py", text), trusted=True)


def test_a_helper_that_a_course_system_renamed_is_named_as_the_cause(tmp_path):
    agent(tmp_path / "lee_12_34_agent.py", top="import helper"), agent(tmp_path / "bo.py", top="import absent")
    write(tmp_path / "lee_12_35_helper-1.py", "x = 1")
    _, agent_logs, _ = play(*find_agents(tmp_path).entries, strict=False, trusted=True)
    assert "the name that its author gave it" in agent_logs["lee_12_34_agent"].retired
    assert agent_logs["bo"].retired.endswith("(bo.py, line 3)")


def test_without_strict_a_file_that_does_not_load_folds(tmp_path):
    standings, agent_logs, _ = play(agent(tmp_path / "mine.py", top="1 / 0"), strict=False)
    assert standings["mine"].chips == 1000
    assert "ZeroDivisionError" in agent_logs["mine"].retired
