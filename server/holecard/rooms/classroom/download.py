"""Puts everyone's files in one zip, which unpacks to a folder for `holecard league`."""

import tempfile
import zipfile
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import IO

from holecard.agent_files.agent_files import files_in
from holecard.agent_files.hand_ins import place
from holecard.errors import HolecardError
from holecard.poker.tournament.seating import numbered
from holecard.rooms.classroom.saved import Student
from holecard.rooms.poker.uploads import Upload
from holecard.rooms.runtime import Runtime
from holecard.text import file_names


def write_zip(
    target: IO[bytes], students: Sequence[Student], files: Iterable[tuple[Student, Upload]], runtime: Runtime
) -> None:
    """Each student has a folder with their name. One upload at a time is in memory, and a thread does the work."""
    names = file_names(numbered([student.name for student in students], str.casefold))
    folders = {student.number: name for student, name in zip(students, names, strict=True)}
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for student, upload in files:
            runtime.offload(partial(_add, archive, folders[student.number], upload))


def _add(archive: zipfile.ZipFile, folder: str, upload: Upload) -> None:
    if upload.name.endswith(".zip"):
        with tempfile.TemporaryDirectory(prefix="holecard-") as scratch:
            saved, unpacked = Path(scratch, "upload.zip"), Path(scratch, "files")
            saved.write_bytes(upload.data)
            try:
                place(saved, upload.name, unpacked)
                files = list(files_in(unpacked))
            except (HolecardError, OSError):
                files = []
            for file in files:
                archive.write(file, f"{folder}/{file.relative_to(unpacked).as_posix()}")
            if files:
                return
    archive.writestr(f"{folder}/{upload.name}", upload.data)
