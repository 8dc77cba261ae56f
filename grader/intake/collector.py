"""Reads one student's files into memory, within the limits."""

import posixpath
import re
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from pathlib import PurePosixPath, PureWindowsPath
from typing import Protocol

from grader.decoding import decode
from grader.intake import limits, names
from grader.intake.limits import Refusal
from grader.intake.members import Damaged
from grader.intake.tree import File, Folder, Link, Node, stem
from grader.intake.unpacker import Unpacker
from grader.submission import Question, Submission


class Origin(Protocol):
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


def collect(header: Submission, source: Origin) -> Submission:
    """`header` with the source's files, or with the reason why it has none."""
    collector = _Collector()
    try:
        with source.open(collector.unpacker) as root:
            collector.add_folder(root, "", nesting=1)
    except Refusal as refusal:
        return replace(header, refusal=str(refusal))
    except OSError as error:
        return replace(header, refusal=f"The files could not be read: {error.strerror}.")
    collector.restore_source_names()
    files = dict(sorted(collector.files.items()))
    # A broken backup beside the program is no reason to refuse the program.
    if not any(map(names.is_source, files)):
        links = [path for path in files if names.is_web_link(PurePosixPath(path).name)]
        unread = [f"{path} is a link or a typed entry, which is not read." for path in links]
        if causes := [*collector.damage, *unread]:
            return replace(header, refusal=causes[0])
    left_out = [f"{damage} It was left out." for damage in collector.damage]
    questions = [
        Question("unopened", f"{damage} It may hold more of the work.", about_more_work=True)
        for damage in collector.unopened
    ]
    return replace(
        header,
        files=files,
        notes=(*header.notes, *collector.notes, *left_out),
        questions=(*header.questions, *questions),
        ages=collector.ages(),
        libraries=collector.libraries,
    )


def source_names(container: Node) -> set[str]:
    files = collect(Submission("", {}), Container(container)).files
    return {path.rpartition("/")[2] for path in files if names.is_source(path)}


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
        self.unopened: list[str] = []
        """The part of `damage` that may hide a program."""
        self.saved: dict[str, float] = {}
        self.libraries: dict[str, tuple[str, ...]] = {}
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
            elif node.is_archive:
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
            self.unopened.append(str(damage))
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
        if names.is_jar(path):
            classes = [name for name in file.zipped_names or () if name.endswith(".class")]
            self.libraries[path] = tuple(name for name in classes if "$" not in name)
        elif not names.is_unread(path) and file.size <= limits.FILE_BYTES:
            self._text.spend(file.size)
            data = file.read()
        if self.files.get(path, data) != data:
            self.notes.append(f"{path} was handed in twice. The later copy is graded.")
        self.files[path] = data
        if file.saved is not None:
            self.saved[path] = file.saved

    def restore_source_names(self) -> None:
        """For source that was saved as a text file, unless the real thing is beside it."""
        stems = {PurePosixPath(path).stem for path in self.files if names.is_source(path)}
        for path, data in list(self.files.items()):
            restored, name = names.as_source(path), PurePosixPath(path)
            is_plain_text = restored == path and name.suffix.lower() in ("", ".txt")
            if is_plain_text and name.stem not in stems and _is_java_class(name.stem, data):
                restored = str(name.with_suffix(".java"))
            if restored not in self.files:
                self.files[restored] = self.files.pop(path)
                if path in self.saved:
                    self.saved[restored] = self.saved.pop(path)
                self.notes.append(f"{path} was read as {PurePosixPath(restored).name}.")

    def ages(self) -> dict[str, int]:
        times = {path: time for path, time in self.saved.items() if names.is_source(path)}
        newest = max(times.values(), default=0)
        minutes = {path: int(newest - time) // 60 for path, time in sorted(times.items())}
        return {path: age for path, age in minutes.items() if age}


def _is_java_class(name: str, data: bytes) -> bool:
    declaration = rf"^\s?(?:(?:public|final|abstract) +)*class +{re.escape(name)}\b[\w\s,<>.]*{{"
    return re.search(declaration, decode(data), re.MULTILINE) is not None
