"""Copies the SQLite database into one file, while a server may be writing to it."""

import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from holecard.errors import HolecardError
from holecard.storage.damage import is_damage, write_ahead_log
from holecard.storage.disk import sync_file, sync_folder
from holecard.storage.folder import DATABASE, connect_beside_server, read_revision


def back_up(data: Path, target: Path) -> int:
    """Returns the number of rooms. An earlier backup at `target` is replaced only once the new one is whole."""
    _require_replaceable(target, data / DATABASE)
    if not target.parent.is_dir():
        raise HolecardError("bad_backup", f"Cannot write {target}: there is no folder {target.parent}.")
    with tempfile.TemporaryDirectory(prefix=".holecard-backup-", dir=target.parent) as folder:
        draft = Path(folder).absolute() / DATABASE
        draft.touch(mode=0o600)
        with connect_beside_server(data) as db:
            read_revision(db, data / DATABASE)
            try:
                db.execute("VACUUM INTO ?", (str(draft),))
            except sqlite3.Error as error:
                if is_damage(error):
                    raise
                raise HolecardError("bad_backup", f"Cannot write {target}: {error}.") from None
            with closing(sqlite3.connect(draft)) as copy:
                rooms: int = copy.execute("SELECT count(*) FROM rooms WHERE NOT expired").fetchone()[0]
        with draft.open("r+b") as written:
            sync_file(written.fileno())
        draft.replace(target)
    sync_folder(target.parent)
    return rooms


def _require_replaceable(target: Path, source: Path) -> None:
    if not target.exists():
        return
    if write_ahead_log(target).exists() or (source.exists() and target.samefile(source)):
        raise HolecardError("bad_backup", f"{target} is a server's own database. Choose another name.")
    if target.stat().st_size and not _is_backup(target):
        raise HolecardError("bad_backup", f"{target} is not a backup of Holecard's, so it stays. Choose another name.")


def _is_backup(path: Path) -> bool:
    with suppress(sqlite3.Error), closing(sqlite3.connect(path.absolute())) as db:
        db.execute("SELECT code, snapshot FROM rooms LIMIT 0")
        return True
    return False
