import hashlib
import io
import json
import stat
import zipfile

import pytest

from holecard.agent_files.agent_files import AgentFiles, Student
from holecard.agent_files.course_names import original_name, read_course_name
from holecard.agent_files.discovery import discover
from holecard.agent_files.zips import unpack
from holecard.errors import HolecardError
from support.agent_files import IMPORTS, agent, play, source, write


def zipped(files, **options):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", **{"compression": zipfile.ZIP_DEFLATED, **options}) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def saying(word, top=""):
    return source(f"print({word}); return FOLD", top=top)


def what_each_says(discovery):
    _, logs, _ = play(*discovery.entries, games=1, trusted=True)
    return {entry.student.name: logs[entry.name].prints().split("] ")[-1].strip() for entry in discovery.entries}


CANVAS = {
    "adamsann_11_100_bot.py": saying("'plain'"),
    "bobo_LATE_12_101_bot-1.py": saying("helper.WORD", "import helper"),
    "bobo_LATE_12_102_helper-1.py": "WORD = 'own helper'",
    "chency_13_103_bot.py": saying("'first'"),
    "chency_13_190_bot-1.py": saying("'second'"),
    "díazdee_14_104_v1.py": saying("'old'"),
    "díazdee_14_191_My Final (2).py": saying("'new'"),
    "ekeve_15_105_work.zip": zipped({"work/agent.py": saying("open('w.txt').read()"), "work/w.txt": "zipped"}),
    "ekeve_15_106_essay.pdf": "%PDF",
    "foxfay_16_107_bot-2.py": saying("open('w.txt').read() + open('layer-1.txt').read()"),
    "foxfay_16_108_w-2.txt": "data ",
    "foxfay_16_109_layer-1.txt": "layer",
    "guogus_17_110_a.zip": zipped({"b.zip": zipped({"bot.py": saying("'twice'"), "__MACOSX/._bot.py": "\0"})}),
    "LATE_anon_x7Kq2_111_bot.py": saying("helper.WORD", "import helper"),
    "LATE_anon_x7Kq2_112_helper.py": "WORD = 'anonymous'",
    "iveyian_18_113_bot.py": saying("'works'"),
    "iveyian_18_192_bot2.py": "class (",
    "jojo_19_text.html": "<p>My agent</p>",
    "kimkay_20_114_bot.ipynb": "{}",
    "lolu_21_115_bot.zip": zipped({"../bot.py": saying(1)}),
}


@pytest.mark.parametrize("form", ["zip", "folder", "zipped folder"])
def test_each_student_of_a_canvas_download_plays_their_latest_work(tmp_path, form):
    if form == "folder":
        path = tmp_path
        for name, content in CANVAS.items():
            write(path / name, content)
    else:
        inside = "" if form == "zip" else "submissions/"
        path = write(tmp_path / "submissions.zip", zipped({inside + name: data for name, data in CANVAS.items()}))
    with discover(path) as discovery:
        assert what_each_says(discovery) == {
            "adamsann": "plain",
            "bobo": "own helper",
            "chency": "second",
            "díazdee": "new",
            "ekeve": "zipped",
            "foxfay": "data layer",
            "guogus": "twice",
            "anon": "anonymous",
        }
    first, second = discovery.entries[:2]
    assert (first.name, second.student) == ("adamsann_11_100_bot", Student("bobo", "12", late=True))
    assert first.sha256 == hashlib.sha256(CANVAS["adamsann_11_100_bot.py"].encode()).hexdigest()
    assert AgentFiles.from_dict(json.loads(json.dumps(second.to_dict()))) == second
    reasons = {rejected.student.name: rejected.reason for rejected in discovery.rejected}
    expected = {"iveyian": "SyntaxError", "jojo": "no Python file", "kimkay": "notebook", "lolu": "leaves its folder"}
    assert reasons.keys() == expected.keys() and all(expected[name] in reasons[name] for name in reasons)
    assert not first.root.exists()


def test_a_moodle_download_plays_with_folders_or_without(tmp_path):
    files = {
        "Ann Lee_301_assignsubmission_file/bot.py": saying("helper.WORD", "import helper"),
        "Ann Lee_301_assignsubmission_file/helper.py": "WORD = 'folder'",
        "Ann Lee_301_assignsubmission_onlinetext/onlinetext.html": "Sorry it is late",
        "Bo Ng_302_assignsubmission_file_/bot.zip": zipped({"bot.py": saying("'zip'")}),
        "Zoë Ó_303_assignsubmission_file_bot.py": saying("helper.WORD", "import helper"),
        "Zoë Ó_303_assignsubmission_file_helper.py": "WORD = 'flat'",
    }
    with discover(write(tmp_path / "CS1-Poker-7.zip", zipped(files))) as discovery:
        assert what_each_says(discovery) == {"Ann Lee": "folder", "Bo Ng": "zip", "Zoë Ó": "flat"}
    assert [entry.student.number for entry in discovery.entries] == ["301", "302", "303"]
    assert not discovery.rejected


def test_a_student_in_a_download_gets_the_teachers_helper_and_no_classmates(tmp_path):
    agent(tmp_path / "ann_1_10_bot.py", top="import course, helper")
    agent(tmp_path / "bo_2_11_bot.py"), write(tmp_path / "bo_2_12_helper.py", "X = 1")
    write(tmp_path / "course.py", "X = 2")
    with discover(tmp_path) as discovery:
        assert (discovery.entries[0].files, discovery.rejected) == (("bot.py", "course.py"), [])


def test_a_zip_in_an_ordinary_folder_is_one_author(tmp_path):
    write(tmp_path / "ann.zip", zipped({"ann\\bot.py": source()}))
    agent(tmp_path / "bo.py"), agent(tmp_path / "bot_1_2_a.py"), agent(tmp_path / "bot_1_2_b.py")
    agent(tmp_path / "cy.py")
    with discover(tmp_path) as discovery:
        assert [entry.name for entry in discovery.entries] == ["ann", "bo", "bot_1_2_a", "bot_1_2_b", "cy"]


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("smithjo_LATE_123_4567_my_bot_2_3_x.py", (Student("smithjo", "123", True), "my_bot_2_3_x.py", 4567)),
        ("smith--jo_late_123_4567_bot.py", (Student("smith--jo", "123", True), "bot.py", 4567)),
        ("group1_123_link.html", (Student("group1", "123"), "link.html", 0)),
        ("anon_12345_99_bot.py", (Student("anon", "12345"), "bot.py", 99)),
        ("Default group_assignsubmission_file", (Student("Default group"), "", 0)),
        ("bot_v2_final.py", None),
    ],
)
def test_course_names(name, read):
    assert read_course_name(name) == read


@pytest.mark.parametrize(
    "name", ["bot-1.py", "bot-1-2.py", "bot (3).py", "bot-123e4567-e89b-42d3-a456-426614174000.py"]
)
def test_the_mark_of_a_resubmission_is_taken_off(name):
    assert original_name(name)[0] == "bot.py"


def a_link():
    member = zipfile.ZipInfo("bot.py")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return {member: "../classmate.py"}


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (lambda: zipped({"a/../../x.py": ""}), "leaves its folder"),
        (lambda: zipped({"/x.py": ""}), "leaves its folder"),
        (lambda: zipped({"..\\x.py": ""}), "leaves its folder"),
        (lambda: zipped({"C:/x.py": ""}), "leaves its folder"),
        (lambda: zipped(a_link()), "holds a link"),
        (lambda: zipped({"a/" * 500 + "x": ""}), "more than 30 deep"),
        (lambda: zipped({f"{n}.txt": "" for n in range(2001)}), "2,001 files"),
        (lambda: zipped({"zeros": bytes(101_000_000)}, compresslevel=1), "unpacks to 101 MB"),
        (lambda: zipped({"x.py": "1"}, compression=zipfile.ZIP_BZIP2), "unusual compression"),
        (lambda: zipped({"x.py": "1"})[:-30], "incomplete"),
        (lambda: zipped({"x.py": "hello"}, compression=0).replace(b"hello", b"jello"), "damaged"),
        (lambda: zipped({"x": "1", "x/y": "2"}), "cannot be unpacked"),
    ],
)
def test_a_bad_zip_is_refused_with_the_reason_and_writes_nothing_outside(tmp_path, data, reason):
    with pytest.raises(HolecardError, match=reason):
        unpack(io.BytesIO(data()), tmp_path / "inside")
    assert [item.name for item in tmp_path.iterdir()] in ([], ["inside"])


def test_a_name_that_macos_wrote_without_the_utf_8_mark_is_read(tmp_path):
    unpack(io.BytesIO(zipped({"ZoXXX.py": "1"}).replace(b"XXX", "e\u0308".encode())), tmp_path)
    assert [item.name for item in tmp_path.iterdir()] == ["Zoë.py"]


@pytest.mark.parametrize(
    "text",
    [
        IMPORTS + "class Mine(PokerAgent):\n    def decied(self, view): ...\ndef random(): ...",
        IMPORTS + "class Mine(PokerAgent):\n    def play(self, view): return STAY",
        "class Mine:\n    def Decide(self, view): ...",
        "def decide(view): ...",
    ],
    ids=["misspelt", "renamed", "no base", "no class"],
)
@pytest.mark.parametrize("name", ["random", "numpy", "bo"])
def test_a_broken_attempt_is_listed_and_is_sent_to_nobody(tmp_path, name, text):
    agent(tmp_path / "ann.py", "random.random(); return STAY", top=f"import {name}")
    agent(tmp_path / "cy.py"), write(tmp_path / f"{name}.py", text)
    with discover(tmp_path) as discovery:
        assert discovery.entries[0].files == ("ann.py",)
        assert f"{name}.py" in [one.file for one in (*discovery.entries, *discovery.rejected)]


def test_a_plain_file_hides_one_of_pythons_modules_only_from_those_who_use_its_names(tmp_path):
    agent(tmp_path / "ann.py", "statistics.mean([1])", top="import statistics, json")
    agent(tmp_path / "bo.py", top="from statistics import table")
    write(tmp_path / "statistics.py", "table = 1"), write(tmp_path / "json.py", "")
    with discover(tmp_path) as discovery:
        assert [entry.files for entry in discovery.entries] == [("ann.py",), ("bo.py", "statistics.py")]


def test_a_students_data_is_not_given_to_one_whose_name_is_the_start_of_theirs(tmp_path):
    agent(tmp_path / "ann.py", top="FILES = 'ann_lee.json', 'ann_w.json', 'ann_b.py.txt'")
    agent(tmp_path / "ann_lee.py"), write(tmp_path / "ann_lee.json", "1"), write(tmp_path / "ann_w.json", "1")
    agent(tmp_path / "ann_b.py.txt")
    with discover(tmp_path) as discovery:
        assert discovery.entries[0].files == ("ann.py", "ann_w.json")
