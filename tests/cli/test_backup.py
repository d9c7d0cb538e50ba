import stat

import pytest

from support.machine import holecard
from support.server import Server


def test_a_backup_taken_twice_during_play_restores_the_later_one(server, tmp_path):
    room, target = server.create(), tmp_path / "it's a backup.db"
    ann = server.join(room, "Ann")
    for command in ("ping", "sit"):
        ann.ok(command)
        assert f"to {target}" in holecard("backup", target, "--data", server.data).stdout
    assert (list(tmp_path.iterdir()), stat.S_IMODE(target.stat().st_mode)) == ([target], 0o600)

    (tmp_path / "data").mkdir()
    target.rename(tmp_path / "data" / "holecard.db")
    with Server(tmp_path) as restored:
        assert restored.join(room, token=ann.token).table["seats"][0]["name"] == "Ann"


def test_with_no_name_it_is_named_by_the_date(server, tmp_path):
    assert holecard("backup", "--data", server.data, cwd=tmp_path).returncode == 0
    assert len(list(tmp_path.glob("holecard-20*.db"))) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["notes.txt"], "not a backup"),
        (["{data}/holecard.db"], "server's own database"),
        (["nowhere/copy.db"], "no folder"),
        (["copy.db", "--data", "nowhere"], "no rooms in"),
        (["copy.db", "--database", "postgresql:///holecard"], "pg_dump"),
    ],
)
def test_what_cannot_be_done_is_explained_and_changes_nothing(server, tmp_path, arguments, cause):
    (tmp_path / "notes.txt").write_text("Marks for this term")
    ended = holecard(
        "backup", "--data", server.data, *(each.format(data=server.data) for each in arguments), cwd=tmp_path
    )
    assert (ended.returncode, cause in ended.stderr) == (2, True), ended.stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"notes.txt": "Marks for this term"}
