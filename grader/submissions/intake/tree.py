"""One view of files, whether they lie on disk, in an archive or in a commit."""

import os
import re
import stat
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from grader.submissions.intake import limits, names

_WINDOWS_JUNCTION = 0xA0000003
_ZIP_START = b"PK\x03\x04"
_OTHER_ARCHIVE_START = re.compile(
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|(?s:.{257})ustar[ \0]"
)
_START_BYTES = 263


@dataclass(frozen=True)
class File:
    name: str
    size: int = 0
    content: Path | bytes = b""
    """Empty for a packed file that is not worth reading."""
    problem: str | None = None
    """Why it could not be unpacked."""
    saved: float | None = None

    def read(self) -> bytes:
        return self.content.read_bytes() if isinstance(self.content, Path) else self.content

    @cached_property
    def is_archive(self) -> bool:
        """By its name, or else by its content. A document or a library may be a zip too."""
        if names.is_archive(self.name):
            return True
        if names.is_source(self.name) or names.is_unread(self.name):
            return False
        if not (start := self._start()).startswith(_ZIP_START):
            return _OTHER_ARCHIVE_START.match(start) is not None
        if self.zipped_names is None:
            return True
        sources = sum(names.is_source(names.as_source(name)) for name in self.zipped_names)
        if names.is_jar(self.name):
            return 0 < sources <= limits.JAR_SOURCES
        return sources > 0 or any(map(names.is_archive, self.zipped_names))

    @cached_property
    def zipped_names(self) -> list[str] | None:
        from grader.submissions.intake.archives import names_in_zip  # zipfile is slow to import.

        return names_in_zip(self.content)

    def _start(self) -> bytes:
        if isinstance(self.content, bytes):
            return self.content[:_START_BYTES]
        try:
            with self.content.open("rb") as stream:
                return stream.read(_START_BYTES)
        except OSError:
            return b""  # Reading it gives the refusal.


@dataclass(frozen=True)
class Link:
    """Never followed."""

    name: str
    target: str
    """Relative to the folder that holds the link, or absolute."""


@dataclass(frozen=True)
class Folder:
    name: str
    path: Path | None = None
    """Where it is on disk. It is listed only on demand."""
    packed: tuple["Node", ...] = ()
    exclude: Path | None = None

    def everything(self) -> list["Node"]:
        if self.path is None:
            return list(self.packed)
        found = [_on_disk(path, self.exclude) for path in self.path.iterdir()]
        return sorted([node for node in found if node], key=lambda node: node.name)

    def children(self) -> list["Node"]:
        """Without junk."""
        nodes = self.everything()
        if any(node.name == "pyvenv.cfg" for node in nodes) and not has_source(nodes):
            return []
        return [node for node in nodes if not names.is_junk(node.name)]


Node = File | Link | Folder


def has_source(nodes: Iterable[Node]) -> bool:
    return any(
        isinstance(node, File) and names.is_source(names.as_source(node.name)) for node in nodes
    )


def is_container(node: Node) -> bool:
    return isinstance(node, Folder) or (isinstance(node, File) and node.is_archive)


def stem(node: Node) -> str:
    return node.name if isinstance(node, Folder) else names.without_archive_suffix(node.name)


def at(path: Path, exclude: Path | None = None) -> File | Folder:
    """What the user's own path leads to, through links."""
    name = names.tidy(path.name)
    real = path.resolve()
    if real.is_dir():
        return Folder(name, real, exclude=exclude)
    return File(name, real.stat().st_size, real)


def _on_disk(path: Path, exclude: Path | None) -> Node | None:
    name = names.tidy(path.name)
    status = path.lstat()
    if stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) == _WINDOWS_JUNCTION:
        return Link(name, _link_target(path))
    if stat.S_ISDIR(status.st_mode):
        return None if _leads_only_to(path, exclude) else Folder(name, path, exclude=exclude)
    # Reading a pipe or a device could wait for ever.
    is_file = stat.S_ISREG(status.st_mode)
    return File(name, status.st_size, path, saved=status.st_mtime) if is_file else None


def _link_target(path: Path) -> str:
    target = os.path.realpath(path)
    try:
        return Path(os.path.relpath(target, path.parent)).as_posix()
    except ValueError:  # Another drive.
        return "/"


def _leads_only_to(path: Path, exclude: Path | None) -> bool:
    if exclude is None or not exclude.is_relative_to(path):
        return False
    return path == exclude or all(
        _leads_only_to(child, exclude) or names.is_junk(child.name) for child in path.iterdir()
    )


def assemble(name: str, leaves: Iterable[tuple[tuple[str, ...], Node]]) -> Folder:
    """The folder that holds each node under the folder names that come with it."""
    here: list[Node] = []
    below: dict[str, list[tuple[tuple[str, ...], Node]]] = {}
    for folders, node in leaves:
        if len(folders) > limits.DEPTH:
            folders = folders[: limits.DEPTH + 1]  # Deep enough to be refused, not to overflow.
        if folders:
            below.setdefault(folders[0], []).append((folders[1:], node))
        elif isinstance(node, Folder):
            below.setdefault(node.name, [])
        else:
            here.append(node)
    # Some tools also record each folder as an empty file.
    here = [node for node in here if isinstance(node, Link) or node.name not in below]
    here += [assemble(child, inside) for child, inside in below.items()]
    return Folder(name, packed=tuple(sorted(here, key=lambda node: node.name)))
