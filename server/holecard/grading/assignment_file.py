"""Reads an assignment from its folder, or from a zip of that. No path in it may leave the folder."""

import io
import tempfile
from pathlib import Path, PureWindowsPath

from holecard.agent_files.discovery import agent_files_for
from holecard.agent_files.hand_ins import without_wrapper
from holecard.agent_files.zips import is_zip, unpack
from holecard.decoding import decode, decode_toml
from holecard.errors import HolecardError, quoted
from holecard.grading.assignment import Assignment, OwnOpponent
from holecard.grading.assignment_keys import CODE, KEYS, LONGEST_TEXT, assignment_from_keys, known_keys, naming, refuse
from holecard.poker.faults import shown
from holecard.poker.variants import variant_from_toml

FILE_NAME = "assignment.toml"


def read_assignment(path: Path) -> Assignment:
    """From its file, its folder or a zip."""
    return AssignmentFile(path).assignment


def assignment_from_zip(data: bytes) -> Assignment:
    with tempfile.TemporaryDirectory(prefix="holecard-") as scratch:
        unpack(io.BytesIO(data), Path(scratch))
        return read_assignment(without_wrapper(Path(scratch)))


class AssignmentFile:
    def __init__(self, path: Path) -> None:
        self.paths: set[Path] = set()
        """Every file that was read."""
        self.secrets: set[Path] = set()
        """Those of the teacher's own opponents."""
        if is_zip(path):
            with naming(path.name):
                self.assignment = assignment_from_zip(path.read_bytes())
            return
        if not path.exists():
            refuse(f"There is no file {path}. `holecard new-assignment DIR` writes one.")
        path = path / FILE_NAME if path.is_dir() else path
        self._folder = path.parent.resolve()
        with naming(path.name):
            self.assignment = self._read(self._folder / path.name)

    def _read(self, path: Path) -> Assignment:
        keys = known_keys(decode_toml(self._bytes(path), CODE, 'title = "Poker"'), KEYS, "an assignment")
        for key in ("text", "starter"):
            if key in keys:
                with naming(key):
                    data = self._bytes(self._inside(keys[key]))
                    keys[key] = decode(data).text if data else ""
        if isinstance(game := keys.get("game"), str) and game.lower().endswith(".toml"):
            with naming("game"):
                file = self._inside(game)
                keys["game"] = variant_from_toml(self._bytes(file), file.stem)
        return assignment_from_keys(keys, self._opponent)

    def _inside(self, written: object) -> Path:
        if not isinstance(written, str) or not written.isprintable() or not 0 < len(written) <= 200:
            refuse(f"It must be the name of a file in the assignment's folder, not {shown(written)}.")
        path = (self._folder / written.replace("\\", "/")).resolve()
        if PureWindowsPath(written).anchor or self._folder not in path.parents:
            refuse(f"{quoted(written)} is outside the assignment's folder. Put the file there.")
        return path

    def _bytes(self, path: Path) -> bytes:
        if not path.is_file():
            refuse(f"There is no file {quoted(path.name)} in the assignment's folder.")
        if path.stat().st_size > LONGEST_TEXT:
            refuse(f"{quoted(path.name)} can have at most {LONGEST_TEXT:,} bytes.")
        self.paths.add(path)
        return path.read_bytes()

    def _opponent(self, written: str) -> OwnOpponent | None:
        if not (path := self._inside(written)).exists():
            if path.suffix:
                refuse(f"There is no file {quoted(written)} in the assignment's folder.")
            return None
        try:
            entry = agent_files_for(path)
        except HolecardError as error:
            refuse(error.message.replace(str(path), written))
        paths = {file: self._inside((entry.root / file).relative_to(self._folder).as_posix()) for file in entry.files}
        self.secrets.update(paths.values())
        self.paths.update(paths.values())
        files = {file: path.read_bytes() for file, path in paths.items()}
        return OwnOpponent(entry.main, files, entry.uses_numpy, entry.encodings)
