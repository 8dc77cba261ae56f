"""Reads one student's files into memory, within the limits."""

import posixpath
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from pathlib import PureWindowsPath
from typing import Protocol

from grader.intake import limits, names
from grader.intake.limits import Refusal
from grader.intake.tree import File, Folder, Link, Node, stem
from grader.intake.unpack import Damaged, Unpacker
from grader.submission import Submission


class Source(Protocol):
    """Where a submission's files are. Picklable."""

    def open(self, unpacker: Unpacker) -> AbstractContextManager[Folder]: ...


@dataclass(frozen=True)
class Container:
    """A folder or an archive."""

    node: Node

    def open(self, unpacker: Unpacker) -> AbstractContextManager[Folder]:
        if isinstance(self.node, Folder):
            return nullcontext(self.node)
        assert isinstance(self.node, File)
        return nullcontext(_unpacked(self.node, unpacker))


def loose(nodes: Sequence[Node]) -> Container:
    return Container(Folder("", packed=tuple(nodes)))


def collect(header: Submission, source: Source) -> Submission:
    """`header` with the source's files, or with the reason why it has none."""
    collector = _Collector()
    try:
        with source.open(collector.unpacker) as root:
            collector.add_folder(root, "", nesting=1)
    except Refusal as refusal:
        return replace(header, refusal=str(refusal))
    except OSError as error:
        return replace(header, refusal=f"The files could not be read: {error.strerror}.")
    files = dict(sorted(collector.files.items()))
    # A broken backup beside the program is no reason to refuse the program.
    if collector.damage and not any(map(names.is_source, files)):
        return replace(header, refusal=collector.damage[0])
    left_out = [f"{damage} It was left out." for damage in collector.damage]
    return replace(header, files=files, notes=(*header.notes, *collector.notes, *left_out))


def _unpacked(archive: File, unpacker: Unpacker) -> Folder:
    if archive.problem:
        raise Damaged(f"{archive.name} {archive.problem}.")
    _refuse_larger(archive, limits.ARCHIVE_BYTES, "an archive")
    return unpacker.archive(archive)


def _refuse_larger(file: File, limit: int, kind: str) -> None:
    if file.size > limit:
        raise Refusal(f"{file.name} is over the limit of {limit // limits.MB} MB for {kind}.")


def _leaves_submission(path: str, target: str) -> bool:
    if PureWindowsPath(target).anchor:
        return True
    joined = posixpath.join(posixpath.dirname(path), target.replace("\\", "/"))
    return posixpath.normpath(joined).split("/")[0] == ".."


class _Collector:
    def __init__(self) -> None:
        self.unpacker = Unpacker()
        self.files: dict[str, bytes] = {}
        self.notes: list[str] = []
        self.damage: list[str] = []
        self._count = limits.count_allowance(limits.FILES, "files and folders")
        self._total = limits.size_allowance()
        self._text = limits.size_allowance(limits.TEXT_BYTES, "source and text files")

    def add_folder(self, folder: Folder, prefix: str, nesting: int) -> None:
        if prefix.count("/") > limits.DEPTH:
            raise Refusal(f"The upload has folders more than {limits.DEPTH} deep.")
        children = folder.children()
        for node in children:
            self._count.spend()
            # A zip from Windows, unpacked elsewhere, can leave whole paths as names.
            path = prefix + node.name.replace("\\", "/").strip("/")
            if ".." in path.split("/"):
                raise Refusal(f"The upload has a path that leads outside it: {path}")
            if isinstance(node, Folder):
                self.add_folder(node, f"{path}/", nesting)
            elif isinstance(node, Link):
                # What a link inside the submission points to is collected in its own place.
                if _leaves_submission(path, node.target):
                    raise Refusal(f"{path} is a link that points outside the submission.")
            elif names.is_archive(node.name):
                shares_stem = sum(stem(other) == stem(node) for other in children) > 1
                inside = path if shares_stem else names.without_archive_suffix(path)
                self._add_archive(node, inside, nesting + 1)
            elif not names.is_receipt(node.name):
                self._add_file(node, path)

    def _add_archive(self, archive: File, path: str, nesting: int) -> None:
        if nesting > limits.NESTING + 1:
            raise Refusal(f"The upload has archives nested more than {limits.NESTING} deep.")
        try:
            folder = _unpacked(archive, self.unpacker)
        except Damaged as damage:
            self.damage.append(str(damage))
        else:
            self.add_folder(folder, f"{path}/", nesting)

    def _add_file(self, file: File, path: str) -> None:
        self._total.spend(file.size)
        if file.problem:
            if names.is_source(path):
                raise Refusal(f"{path} {file.problem}.")
            self.damage.append(f"{path} {file.problem}.")
            return
        if names.is_source(path):
            _refuse_larger(file, limits.FILE_BYTES, "a source file")
        data = b""
        if not names.is_unread(path) and file.size <= limits.FILE_BYTES:
            self._text.spend(file.size)
            data = file.read()
        if self.files.get(path, data) != data:
            self.notes.append(f"{path} was handed in twice. The later copy is graded.")
        self.files[path] = data
