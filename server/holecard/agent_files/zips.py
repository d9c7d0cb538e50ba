"""Unpacks a zip that somebody else made, within limits."""

import stat
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from typing import IO

from holecard.agent_files.agent_files import MOST_FILES, MOST_MEGABYTES
from holecard.agent_files.listing import readable
from holecard.errors import HolecardError, quoted

_UTF_8_NAME, _ENCRYPTED = 0x800, 0x1
_MOST_FOLDERS_DEEP = 30


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def check_zip(source: Path | IO[bytes]) -> None:
    """Refuse a zip that `unpack` would refuse for its list of files. Nothing is unpacked, so this is quick."""
    with _open(source) as archive:
        _members(archive, MOST_MEGABYTES, MOST_FILES)


def unpack(source: Path | IO[bytes], folder: Path, megabytes: int = MOST_MEGABYTES, files: int = MOST_FILES) -> None:
    with _open(source) as archive:
        members = _members(archive, megabytes, files)
        folder.mkdir(parents=True, exist_ok=True)
        for name, member in members.items():
            try:
                # zipfile stops at the size that the list gave, and cleans a name that Windows cannot store.
                member.filename = name
                archive.extract(member, folder)
            except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
                raise _refusal(f"The zip is damaged at {quoted(name)}. Make it again.") from None
            except OSError as error:
                raise _refusal(f"{quoted(name)} in the zip cannot be unpacked: {error.strerror}.") from None


def _open(source: Path | IO[bytes]) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(source)
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise _refusal("It is not a zip, or it is incomplete. Make it or download it again.") from None


def _members(archive: zipfile.ZipFile, megabytes: int, files: int) -> dict[str, zipfile.ZipInfo]:
    members = [member for member in archive.infolist() if not member.filename.endswith(("/", "\\"))]
    if len(members) > files:
        raise _refusal(f"The zip holds {len(members):,} files, and the limit is {files:,}.")
    if (size := sum(member.file_size for member in members)) > megabytes * 1_000_000:
        raise _refusal(f"The zip unpacks to {size / 1e6:,.0f} MB, and the limit is {megabytes:,} MB.")
    return {_checked_name(member): member for member in members}


def _checked_name(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & _UTF_8_NAME:
        # macOS writes UTF-8 without saying so, and zipfile then reads it as code page 437.
        name = readable(name.encode("cp437", "replace").decode("utf-8", "surrogateescape"))
    path = PurePosixPath(name.replace("\\", "/"))
    if not path.parts or path.is_absolute() or ".." in path.parts or path.parts[0][1:2] == ":":
        raise _refusal(f"The zip has a path that leaves its folder: {quoted(name)}.")
    if len(path.parts) > _MOST_FOLDERS_DEEP:
        raise _refusal(f"The zip has folders more than {_MOST_FOLDERS_DEEP} deep: {quoted(name)}.")
    if stat.S_ISLNK(member.external_attr >> 16):
        raise _refusal(f"The zip holds a link, {quoted(name)}. Put the file itself in its place.")
    if member.flag_bits & _ENCRYPTED:
        raise _refusal("The zip has a password. Make it again without one.")
    # With bzip2 and LZMA, zipfile does not bound the memory that one block unpacks to.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise _refusal("The zip uses an unusual compression. Make it again with the standard one, Deflate.")
    return str(path)


def _refusal(reason: str) -> HolecardError:
    return HolecardError("bad_zip", reason)
