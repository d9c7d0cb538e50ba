import io
import zipfile

import msgspec
import pytest

from holecard.errors import HolecardError
from holecard.grading.assignment import Assignment, Goal
from holecard.grading.assignment_file import assignment_from_zip, read_assignment
from holecard.grading.assignment_keys import assignment_from_keys
from support.agent_files import agent, write
from support.grading import CALLERS, CHECK, TOML, small_assignment

FULL = 'text = "task.md"\nstarter = "starter.py"\ngame = "three.toml"\n' + TOML.replace(
    '"AlwaysStay", "AlwaysStay"', '"always stay", "own/sly.py"'
)


@pytest.fixture
def folder(tmp_path):
    write(tmp_path / "set/assignment.toml", FULL)
    write(tmp_path / "set/task.md", "Gagné")
    write(tmp_path / "set/three.toml", "hole_cards = 3")
    write(tmp_path / "set/own/table.py", "SECRET = 1")
    agent(tmp_path / "set/starter.py")
    agent(tmp_path / "set/own/sly.py", top="import table")
    return tmp_path / "set"


def test_a_file_a_folder_a_zip_its_keys_and_its_stored_form_give_one_assignment(folder):
    read = read_assignment(folder / "assignment.toml")
    assert (read.text, read.variant.hole_cards, read.points_possible) == ("Gagné", 3, 100)
    assert read.goals[1] == Goal("Beats callers", 60, ("AlwaysStay", "own/sly.py"), 5)
    assert set(read.own_opponents["own/sly.py"].files) == {"sly.py", "table.py"}
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for path in folder.rglob("*.*"):
            archive.write(path, path.relative_to(folder.parent))
    assert read == read_assignment(folder) == assignment_from_zip(data.getvalue())
    assert read == msgspec.json.decode(msgspec.json.encode(read), type=Assignment)
    assert read == assignment_from_keys(
        msgspec.json.decode(msgspec.json.encode(read.to_keys())), read.own_opponents.get
    )


def test_the_students_form_tells_nothing_of_the_teachers_opponents(folder):
    public = read_assignment(folder).for_students()
    assert public.goals[1].opponents == ("AlwaysStay", "Opponent")
    assert public.goals[1].has_own_opponents
    assert not public.own_opponents
    assert b"sly" not in msgspec.json.encode(public)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows_is_the_same(encoding, folder):
    plain = read_assignment(folder)
    write(folder / "assignment.toml", FULL.replace("\n", "\r\n").replace("title", "Title").encode(encoding))
    assert read_assignment(folder) == plain


@pytest.mark.parametrize("written", ["task.md", "starter.py", "three.toml", "own/sly.py"])
@pytest.mark.parametrize("way", ["up", "absolute", "link"])
def test_no_path_leaves_the_folder(written, way, folder):
    outside = write(folder.parent / written, (folder / written).read_bytes())
    if way == "link":
        (folder / written).unlink()
        (folder / written).symlink_to(outside)
    else:
        path = f"../{written}" if way == "up" else outside.as_posix()
        write(folder / "assignment.toml", FULL.replace(written, path))
    with pytest.raises(HolecardError, match=r"(text|starter|game|opponents): .* is outside the assignment's folder"):
        read_assignment(folder)


def test_keys_that_a_server_was_sent_never_name_its_files(folder):
    assert small_assignment(text=str(folder / "task.md")).text == str(folder / "task.md")
    for keys in (
        {"game": str(folder / "three.toml")},
        {"starter": str(folder / "starter.py")},
        {"goals": [{**CALLERS, "opponents": [str(folder / "own/sly.py")]}]},
    ):
        with pytest.raises(HolecardError, match=next(iter(keys))):
            small_assignment(**keys)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"title": None}, "title is missing"),
        ({"titel": "x"}, "'titel' is not a key"),
        ({"game": "rummy"}, "game: The game must be"),
        ({"games": "many"}, "games must be a whole number"),
        ({"memory": 500}, "games must be at least twice memory"),
        ({"goals": []}, "goals must list"),
        ({"goals": [CHECK, CHECK]}, "goals, number 2: name 'Plays' is also"),
        ({"goals": [{"name": "x"}]}, "points is missing"),
        ({"goals": [{**CHECK, "points": float("nan")}]}, "points must be a number"),
        ({"goals": [{**CHECK, "points": -1}]}, "points must be a number from 0"),
        ({"goals": [{**CHECK, "skill": 1}]}, "skill needs opponents"),
        ({"goals": [{**CHECK, "memory": 1}]}, "Move it above the first [[goals]]"),
        ({"goals": [{**CHECK, "exploitability": 0.1}]}, "exploitability is only for"),
        ({"goals": [{**CALLERS, "skill": None}]}, "skill is missing"),
        ({"goals": [{**CALLERS, "opponents": "Rock"}]}, "opponents must be a list"),
        ({"goals": [{**CALLERS, "opponents": ["Rok"]}]}, "opponents: No built-in agent is called 'Rok'"),
        ({"game": "kuhn"}, "opponents can list at most 1"),
    ],
)
def test_a_refusal_is_one_line_that_names_the_key(keys, words):
    with pytest.raises(HolecardError) as refusal:
        small_assignment(**keys)
    assert refusal.value.code == "bad_assignment"
    assert words in refusal.value.message
    assert "\n" not in refusal.value.message
