import errno
import hashlib
import io
import json
import stat
import struct
import zipfile
import zlib

import pytest

from holecard.agent_files.agent_files import AgentFiles, Author
from holecard.agent_files.discovery import discover
from holecard.agent_files.downloads import original_name, read_label
from holecard.agent_files.hand_ins import HandInPart, assemble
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
    return {entry.authors[0].name: logs[entry.name].prints().split("] ")[-1].strip() for entry in discovery.entries}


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
    assert (first.name, second.authors[0]) == ("adamsann_11_100_bot", Author("bobo", "12", late=True, system="canvas"))
    assert first.sha256 == hashlib.sha256(CANVAS["adamsann_11_100_bot.py"].encode()).hexdigest()
    assert AgentFiles.from_dict(json.loads(json.dumps(second.to_dict()))) == second
    reasons = {rejected.authors[0].name: rejected.reason for rejected in discovery.rejected}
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
    assert [entry.authors[0].number for entry in discovery.entries] == ["301", "302", "303"]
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
        ("smithjo_LATE_123_4567_my_bot_2_3_x.py", (("smithjo", "123", True), "my_bot_2_3_x.py", 4567)),
        ("smith--jo_late_123_4567_bot.py", (("smith--jo", "123", True), "bot.py", 4567)),
        ("group1_123_link.html", (("group1", "123", False), "link.html", 0)),
        ("anon_12345_99_bot.py", (("anon", "12345", False), "bot.py", 99)),
        ("Default group_assignsubmission_file", (("Default group", "", False), "", 0)),
        ("शर्मारवि_5001_72_bot-1.py", (("शर्मारवि", "5001", False), "bot-1.py", 72)),
        (
            "5001-880 - Ann Lee-Park - 1 March 2026 126 AM - a - b.py",
            (("Ann Lee-Park", "5001", False), "a - b.py", 202602010126),
        ),
        ("5001-880 - Ann Lee - Jan 11, 2026 1205 AM", (("Ann Lee", "5001", False), "", 202600110005)),
        ("bot_v2_final.py", None),
    ],
)
def test_course_names(name, read):
    label = read_label(name)
    assert (label and (label.authors[0][:3], *label[1:])) == read


@pytest.mark.parametrize(
    "name", ["bot-1.py", "bot-1-2.py", "bot (3).py", "bot-123e4567-e89b-42d3-a456-426614174000.py"]
)
def test_the_mark_of_a_resubmission_is_taken_off(name):
    assert original_name(name)[0] == "bot.py"


def a_long_list():
    data = zipped({"x": ""})
    listed = data[data.index(b"PK\x01\x02") : -22] * 60_001
    return listed + struct.pack("<4s4H2LH", b"PK\x05\x06", 0, 0, 1, 1, len(listed), 0, 0)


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
        (lambda: zipped({"zeros": bytes(100_000_001)}, compresslevel=1), "unpacks to 101 MB"),
        (lambda: a_long_list(), "lists too many files"),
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


def said_by_each(tmp_path, files):
    with discover(write(tmp_path / "download.zip", zipped(files))) as discovery:
        assert not discovery.rejected
        return what_each_says(discovery), discovery.entries


def test_a_blackboard_download_plays_each_students_latest_attempt(tmp_path):
    first, second = "Poker 1_alee_attempt_2026-03-01-10-00-00", "Poker 1_alee_attempt_2026-03-02-09-00-00"
    said, entries = said_by_each(
        tmp_path,
        {
            f"{first}.txt": "Name: Ann Lee (alee)\nAssignment: Poker 1\n",
            f"{first}_bot.py": saying("'old'"),
            f"{second}.txt": "Name: Ann Lee (alee)\nAssignment: Poker 1\n",
            f"{second}_bot.py": saying("odds.WORD", "import odds"),
            f"{second}_odds.py": "WORD = 'new'",
            "Poker 1_b_chen_attempt_2026-03-01-11-00-00_bot_1_2_x.py": saying("'no receipt'"),
        },
    )
    assert said == {"Ann Lee": "new", "b_chen": "no receipt"}
    assert (entries[0].name, entries[0].authors[0].login, entries[0].files) == (
        "Ann Lee",
        "alee",
        ("bot.py", "odds.py"),
    )


def test_a_brightspace_download_plays_each_students_latest_folder_or_file(tmp_path):
    said, _ = said_by_each(
        tmp_path,
        {
            "5001-880 - Ann Lee - Mar 1, 2026 926 PM/agent.py": saying("'old'"),
            "5001-880 - Ann Lee - Mar 1, 2026 1002 PM/bot.py": saying("odds.WORD", "import odds"),
            "5001-880 - Ann Lee - Mar 1, 2026 1002 PM/odds.py": "WORD = 'new'",
            "5002-880 - Bo Chen - Mar 9, 2026 126 PM - bot.py": saying("'March'"),
            "5002-880 - Bo Chen - Apr 1, 2026 1205 AM - bot.py": saying("'April'"),
            "index.html": "<html>",
        },
    )
    assert said == {"Ann Lee": "new", "Bo Chen": "April"}


def test_a_student_cannot_name_a_file_so_that_it_is_a_classmates(tmp_path):
    agent(tmp_path / "leeann_5001_71_x_bchen_attempt_2026-03-01-10-00-00_bot.py")
    agent(tmp_path / "diazcy_5004_72_bot.py")
    with discover(tmp_path) as discovery:
        assert [one.authors[0].number for one in discovery.entries] == ["5004", "5001"]


def test_the_latest_is_not_guessed_from_dates_that_cannot_be_read(tmp_path):
    for name in ("1-8 - Ann - 1 mai 2026 21h26", "1-8 - Ann - 1 juin 2026 21h26", "2-8 - Bo - 1 mai 2026 21h26"):
        agent(tmp_path / name / "bot.py")
    with discover(tmp_path) as discovery:
        assert [one.name for one in discovery.entries] == ["Bo"] and "date" in discovery.rejected[0].reason


GRADESCOPE = """\
---
submission_11:
  :submitters:
  - :name: Ann Lee
    :sid: '007'
    :email: alee@school.example
  - :name: Zoë Ó
    :sid:
    :email: zo@school.example
  :created_at: 2026-03-01 10:00:00.000000000 Z
  :results:
    output: |
      one

      two
  :history:
  - :submitters:
    - :name: Bo Chen
submission_12:
  :submitters:
  - :name: Bo Chen
    :sid: 5003
"""


def test_a_gradescope_export_plays_under_its_submitters_names(tmp_path):
    files = {
        "submission_11/bot.py": saying(11),
        "submission_12/bot.py": saying(12),
        "submission_metadata.yml": GRADESCOPE,
    }
    said, entries = said_by_each(tmp_path, {f"assignment_5_export/{name}": text for name, text in files.items()})
    assert said == {"Ann Lee": "11", "Bo Chen": "12"} and entries[0].name == "Ann Lee and Zoë Ó"
    assert [(one.number, one.login) for one in entries[0].authors] == [
        ("007", "alee@school.example"),
        ("", "zo@school.example"),
    ]


def in_code_page(names, encoding, *, unicode_path=False):
    members, swaps = {}, {}
    for number, name in enumerate(names):
        raw = name.encode(encoding, "replace")
        member = zipfile.ZipInfo(chr(ord("Q") + number) * len(raw))
        if unicode_path:
            member.extra = struct.pack("<HHBL", 0x7075, 5 + len(name.encode()), 1, zlib.crc32(raw)) + name.encode()
        members[member], swaps[member.filename.encode()] = "1", raw
    data = zipped(members)
    for stand_in, raw in swaps.items():
        data = data.replace(stand_in, raw)
    return io.BytesIO(data)


@pytest.mark.parametrize(
    ("names", "encoding", "unicode_path"),
    [
        (["李明.py", "王芳.py", "Zoë.py"], "cp437", True),
        (["Zoë Müller.py", "José Muñoz.py"], "cp437", False),
        (["Søren.py", "João.py"], "cp850", False),
        (["Łukasz.py", "Jiří.py"], "cp852", False),
        (["Иван.py", "Пётр.py"], "cp866", False),
        (["山田.py", "表示.py"], "cp932", False),
        (["李明.py", "王芳.py"], "gbk", False),
    ],
)
def test_names_from_windows_are_read_and_no_student_is_lost(tmp_path, names, encoding, unicode_path):
    unpack(in_code_page(names, encoding, unicode_path=unicode_path), tmp_path)
    assert sorted(item.name for item in tmp_path.iterdir()) == sorted(names)


PACKAGE = {
    "mybot/__init__.py": "",
    "mybot/odds.py": "X = 'plays'",
    "mybot/agent.py": saying("X", "from mybot.odds import X"),
}
PROJECTS = {
    "package": PACKAGE,
    "src": {f"src/{name}": text for name, text in PACKAGE.items()},
    "project": {"pyproject.toml": "", **{f"src/{name}": text for name, text in PACKAGE.items()}},
    "beside src": {
        "agent.py": PACKAGE["mybot/agent.py"],
        "src/mybot/__init__.py": "",
        "src/mybot/odds.py": "X = 'plays'",
    },
    "clutter": {
        "bot.py": saying("'plays'"),
        "env/pyvenv.cfg": "",
        **{f"{folder}/{n}.py": "" for folder in (".git", ".venv/lib", "env/lib") for n in range(850)},
    },
    "nested": {"note.txt": "", "a.zip": zipped({"b/b.zip": zipped({"bot.py": saying("'plays'")})})},
}


@pytest.mark.parametrize("project", PROJECTS)
@pytest.mark.parametrize("way", ["class room", "league", "alone"])
def test_a_projects_zip_plays_however_it_is_handed_in(tmp_path, project, way):
    path = write(tmp_path / "class/ann.zip", zipped(PROJECTS[project]))
    with discover(path if way == "alone" else path.parent) as discovery:
        entries = (
            [assemble([HandInPart(path, path.name)], tmp_path / "out")[0]] if way == "class room" else discovery.entries
        )
        _, logs, _ = play(*entries, games=1, trusted=True)
    assert ["plays" in logs[entry.name].prints() for entry in entries] == [True]


def test_zips_that_are_not_unpacked_are_named_as_the_cause(tmp_path):
    write(tmp_path / "ann.zip", zipped({"a.zip": zipped({"bot.py": source()}), "b.zip": zipped({"bot.py": source()})}))
    with discover(tmp_path) as discovery:
        assert "another zip, a.zip" in discovery.rejected[0].reason


def test_a_full_disk_is_not_blamed_on_the_student(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("shutil.copyfileobj", full)
    with pytest.raises(OSError, match="No space"):
        assemble([HandInPart(write(tmp_path / "a.zip", zipped({"bot.py": source()})), "a.zip")], tmp_path / "out")


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"ann.py": "1," * 250_001}, "at most 500 kB"),
        ({f"ann/{n}.py": "1," * 250_000 for n in range(7)}, "at most 3 MB of Python"),
    ],
    ids=["one file", "many"],
)
def test_too_much_source_is_refused_before_it_is_parsed(tmp_path, monkeypatch, files, reason):
    for name, text in files.items():
        write(tmp_path / name, text)
    monkeypatch.setattr("holecard.agent_files.source_scan.ast", None)
    with discover(tmp_path) as discovery:
        assert reason in discovery.rejected[0].reason


@pytest.mark.parametrize("line", ["!pip install numpy", "%matplotlib inline", "%%time"])
def test_a_notebooks_command_is_called_one(tmp_path, line):
    write(tmp_path / "ann.py", f"import math\n{line}\n{source()}")
    with discover(tmp_path) as discovery:
        assert discovery.rejected[0].reason.startswith(f"Line 2, '{line}', is a notebook's command")
