"""Unpacks a zip that somebody else made, within limits."""

import errno
import io
import stat
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from itertools import pairwise
from pathlib import Path
from typing import IO
from unicodedata import normalize

from holecard.agent_files.agent_files import ENVIRONMENT_FILES, MOST_FILES, MOST_MEGABYTES, is_clutter_name
from holecard.decoding import CODE_PAGES, encoding_of
from holecard.errors import HolecardError, quoted

_UTF_8_NAME, _ENCRYPTED = 0x800, 0x1
_UNICODE_PATH = 0x7075
_MOST_FOLDERS_DEEP = 30
_FAULTS_OF_A_FILE = {
    errno.ENAMETOOLONG,
    errno.ENOTDIR,
    errno.EISDIR,
    errno.EEXIST,
    errno.EINVAL,
    errno.EILSEQ,
    errno.EACCES,
    errno.ENOENT,
}
_MOST_LISTED = 60_000
_LONGEST_LIST = 20_000_000


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def check_zip(source: Path | IO[bytes]) -> None:
    """Refuse a zip that `unpack` would refuse for its list of files. Nothing is unpacked, so this is quick."""
    with open_zip(source) as archive:
        _members(archive, MOST_MEGABYTES, MOST_FILES)


def unpack(source: Path | IO[bytes], folder: Path, megabytes: int = MOST_MEGABYTES, files: int = MOST_FILES) -> None:
    """Without clutter, such as .git or a virtual environment, which does not count towards the limits either."""
    with open_zip(source) as archive:
        members = _members(archive, megabytes, files)
        folder.mkdir(parents=True, exist_ok=True)
        for name, member in members.items():
            try:
                # zipfile stops at the size that the list gave, and cleans a name that Windows cannot store.
                member.filename = normalize("NFC", name)
                with storing(name):
                    archive.extract(member, folder)
            except HolecardError:
                raise
            except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
                raise _refusal(f"The zip is damaged at {quoted(name)}. Make it again.") from None


@contextmanager
def storing(name: str) -> Iterator[None]:
    """Refuses a file that this system cannot store or read. A full disk, which is nobody's fault, stays an OSError."""
    try:
        yield
    except OSError as error:
        if error.errno not in _FAULTS_OF_A_FILE:
            raise
        raise _refusal(f"{quoted(name)} cannot be unpacked: {error.strerror}.") from None


@contextmanager
def open_zip(source: Path | IO[bytes]) -> Iterator[zipfile.ZipFile]:
    with source.open("rb") if isinstance(source, Path) else nullcontext(source) as file:
        try:
            archive = zipfile.ZipFile(guarded := _ShortList(file))
        except HolecardError:
            raise
        except (zipfile.BadZipFile, ValueError, NotImplementedError):
            raise _refusal("It is not a zip, or it is incomplete. Make it or download it again.") from None
        guarded.opening = False
        with archive:
            yield archive


class _ShortList(io.RawIOBase):
    """zipfile reads a zip's whole list in one piece, and then spends 500 bytes on each name. This refuses it first."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.opening = True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        return self._file.seek(offset, whence)

    def read(self, size: int = -1) -> bytes:
        data = self._file.read(min(size, _LONGEST_LIST + 1) if self.opening else size)
        if self.opening and (len(data) > _LONGEST_LIST or data.count(b"PK\x01\x02") > _MOST_LISTED):
            raise _refusal("The zip lists too many files. Make it again, without folders such as .venv and .git.")
        return data


def _members(archive: zipfile.ZipFile, megabytes: int, files: int) -> dict[str, zipfile.ZipInfo]:
    listed = zip((name.replace("\\", "/") for name in _names(archive.infolist())), archive.infolist(), strict=True)
    named = {name: member for name, member in listed if not name.endswith("/")}
    environments = {
        name.removesuffix(file) for name in named for file in ENVIRONMENT_FILES if name.endswith(f"/{file}")
    }
    members = {name: member for name, member in named.items() if not _is_clutter(name, environments)}
    if len(members) > files:
        raise _refusal(f"The zip holds {len(members):,} files, and the limit is {files:,}.")
    if (size := sum(member.file_size for member in members.values())) > megabytes * 1_000_000:
        raise _refusal(f"The zip unpacks to {-(-size // 1_000_000):,} MB, and the limit is {megabytes:,} MB.")
    for name, member in members.items():
        _check(name, member)
    return members


def _is_clutter(name: str, environments: set[str]) -> bool:
    folder = ""
    for part in name.split("/", _MOST_FOLDERS_DEEP):
        if (folder := f"{folder}{part}/") in environments or (part not in (".", "..") and is_clutter_name(part)):
            return True
    return False


def _names(members: list[zipfile.ZipInfo]) -> list[str]:
    """Windows writes names in its own code page, and macOS in UTF-8, and neither says so. All names decide together."""
    names = [_stated_name(member) or member.orig_filename.encode("cp437") for member in members]
    unstated = b"\n".join([name for name in names if isinstance(name, bytes) and not name.isascii()][:200])[:10_000]
    likely = tuple(page for page in CODE_PAGES if not _has_stray_capital(unstated.decode(page, "ignore")))
    encoding = (unstated and encoding_of(unstated, ("utf-8", *likely))) or "cp437"
    return [name if isinstance(name, str) else _decoded(name, encoding) for name in names]


def _has_stray_capital(names: str) -> bool:
    """As in MuĄoz, which is Muñoz in the wrong code page."""
    return any(one.islower() and other.isupper() and not other.isascii() for one, other in pairwise(names))


def _decoded(name: bytes, encoding: str) -> str:
    try:
        return name.decode(encoding)
    except UnicodeDecodeError:
        # It has a letter for every byte, so two students' names stay different.
        return name.decode("cp437")


def _stated_name(member: zipfile.ZipInfo) -> str | None:
    if member.flag_bits & _UTF_8_NAME:
        return member.orig_filename
    # Python reads this extra field only from 3.12 on.
    at = 0
    while at + 4 <= len(member.extra):
        kind, size = struct.unpack_from("<HH", member.extra, at)
        field, at = member.extra[at + 4 : at + 4 + size], at + 4 + size
        if kind == _UNICODE_PATH and field[1:5] == struct.pack("<L", zlib.crc32(member.orig_filename.encode("cp437"))):
            return field[5:].decode(errors="replace")
    return None


def _check(name: str, member: zipfile.ZipInfo) -> None:
    parts = name.split("/")
    if not parts[0] or ".." in parts or parts[0][1:2] == ":":
        raise _refusal(f"The zip has a path that leaves its folder: {quoted(name)}.")
    if len(parts) > _MOST_FOLDERS_DEEP:
        raise _refusal(f"The zip has folders more than {_MOST_FOLDERS_DEEP} deep: {quoted(name)}.")
    if stat.S_ISLNK(member.external_attr >> 16):
        raise _refusal(f"The zip holds a link, {quoted(name)}. Put the file itself in its place.")
    if member.flag_bits & _ENCRYPTED:
        raise _refusal("The zip has a password. Make it again without one.")
    # With bzip2 and LZMA, zipfile does not bound the memory that one block unpacks to.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise _refusal("The zip uses an unusual compression. Make it again with the standard one, Deflate.")


def _refusal(reason: str) -> HolecardError:
    return HolecardError("bad_zip", reason)
