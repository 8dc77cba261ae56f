"""Zip and tar files, told apart by content, since students rename them."""

import calendar
import io
import lzma
import posixpath
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO

from grader.intake import limits
from grader.intake.members import Damaged, PackedFile

_READ_ERRORS = (
    zipfile.BadZipFile,
    tarfile.TarError,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    KeyError,
    OSError,
    RuntimeError,
    ValueError,
    OverflowError,
)
_OTHER_FORMATS = {b"Rar!": "RAR", b"7z\xbc\xaf": "7-Zip"}
_ZIP_ENCRYPTED = 0x1
_ZIP_UTF8_NAME = 0x800
_TAR_HEADER_EXTENSIONS = (b"L", b"K", b"x", b"g", b"X")


@contextmanager
def members_of(name: str, content: Path | bytes) -> Iterator[Iterator[PackedFile]]:
    with _opened(content) as stream:
        yield _members(name, stream)


def names_in_zip(content: Path | bytes) -> list[str] | None:
    """Nothing is unpacked. None if it is damaged."""
    try:
        with _opened(content) as stream, zipfile.ZipFile(stream) as archive:
            return archive.namelist()
    except _READ_ERRORS:
        return None


def _opened(content: Path | bytes) -> IO[bytes]:
    return content.open("rb") if isinstance(content, Path) else io.BytesIO(content)


def _members(name: str, stream: IO[bytes]) -> Iterator[PackedFile]:
    start = stream.read(4)
    if start in _OTHER_FORMATS:
        raise Damaged(f"{name} is a {_OTHER_FORMATS[start]} archive. Only zip and tar are read.")
    try:
        stream.seek(0)
        # Tar comes first: one that ends with a zip file would pass for that zip.
        yield from _tar_members(stream) if _is_tar(stream) else _zip_members(stream)
    except _READ_ERRORS as error:
        raise Damaged(f"{name} is damaged, or is not a zip or tar archive.") from error


def _zip_members(stream: IO[bytes]) -> Iterator[PackedFile]:
    with zipfile.ZipFile(stream) as archive:
        for info in archive.infolist():
            path = info.filename
            if not info.flag_bits & _ZIP_UTF8_NAME:
                path = _unflagged_name(path)
            read = partial(_read_zipped, archive, info)
            if path.endswith(("/", "\\")):
                yield PackedFile(path)
            elif stat.S_ISLNK(info.external_attr >> 16):
                yield _zipped_link(path, info, read)
            else:
                yield PackedFile(path, info.file_size, read, saved=_saved(info))


def _saved(info: zipfile.ZipInfo) -> float | None:
    """A zip has no zone, so its times are good only for comparing with each other."""
    try:
        return calendar.timegm(info.date_time)
    except ValueError:
        return None


def _zipped_link(path: str, info: zipfile.ZipInfo, read: Callable[[], bytes]) -> PackedFile:
    """One whose target cannot be read is a file like any other."""
    with suppress(Damaged):
        if info.file_size <= limits.LINK_BYTES:
            return PackedFile(path, link=read().decode(errors="replace"))
    return PackedFile(path, info.file_size, read)


def _unflagged_name(path: str) -> str:
    """macOS writes UTF-8 without saying so. Windows does mean the DOS code page."""
    try:
        return path.encode("cp437").decode()
    except UnicodeError:
        return path


def _read_zipped(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    if info.flag_bits & _ZIP_ENCRYPTED:
        raise Damaged("is protected by a password")
    # zipfile cannot bound the memory that the other methods take.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Damaged("is compressed by a method other than zip's usual one, Deflate")
    try:
        with archive.open(info) as member:
            return member.read(info.file_size + 1)
    except _READ_ERRORS as error:
        raise Damaged("is damaged") from error


class _BoundedTarInfo(tarfile.TarInfo):
    """tarfile reads a header's extension into memory, whatever size it claims."""

    def _proc_member(self, archive: tarfile.TarFile) -> object:
        if self.size < 0 or (self.type in _TAR_HEADER_EXTENSIONS and self.size > limits.MB):
            raise tarfile.ReadError("impossible size")
        return super()._proc_member(archive)  # type: ignore[misc]


def _is_tar(stream: IO[bytes]) -> bool:
    try:
        tarfile.open(fileobj=stream, tarinfo=_BoundedTarInfo).close()
    except tarfile.TarError:
        return False
    finally:
        stream.seek(0)
    return True


def _tar_members(stream: IO[bytes]) -> Iterator[PackedFile]:
    with tarfile.open(fileobj=stream, tarinfo=_BoundedTarInfo, encoding="utf-8") as archive:
        regular: dict[str, tarfile.TarInfo] = {}
        for info in archive:
            if info.isfile():
                regular[info.name] = info
                read = partial(_read_tarred, archive, info)
                yield PackedFile(info.name, info.size, read, streamed=True, saved=info.mtime)
            elif info.islnk() and (first := regular.get(info.linkname)):
                # Going back may unpack the stream again from its start.
                yield PackedFile("", first.offset_data, streamed=True)
                yield PackedFile(info.name, first.size, partial(_read_tarred, archive, first))
            elif info.islnk():
                yield PackedFile(info.name, link=posixpath.join("/", info.linkname))
            elif info.issym():
                yield PackedFile(info.name, link=info.linkname)
            else:
                yield PackedFile(info.name if info.isdir() else "", info.size, streamed=True)


def _read_tarred(archive: tarfile.TarFile, info: tarfile.TarInfo) -> bytes:
    try:
        member = archive.extractfile(info)
        return member.read() if member else b""
    except _READ_ERRORS as error:
        raise Damaged("is damaged") from error
