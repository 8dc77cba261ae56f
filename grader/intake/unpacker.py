"""From the members of an archive or a commit to a `Folder`. No member's name reaches the disk."""

import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path

from grader.intake import limits, names
from grader.intake.members import Damaged, PackedFile
from grader.intake.tree import File, Folder, Link, Node, assemble


class Unpacker:
    """Its limits cover all the archives that it opens, together."""

    def __init__(
        self,
        size: int = limits.TOTAL_BYTES,
        entries: int = limits.ARCHIVE_ENTRIES,
        spool: Path | None = None,
    ) -> None:
        """With `spool`, contents wait there in numbered files instead of in memory."""
        self._size = limits.size_allowance(size)
        self._entries = limits.count_allowance(entries, "archive entries")
        self._spool = spool
        self._numbers = itertools.count()

    def archive(self, file: File) -> Folder:
        from grader.intake.archives import members_of  # zipfile and tarfile are slow to import.

        with members_of(file.name, file.content) as members:
            return self.folder(names.without_archive_suffix(file.name), members)

    def folder(self, name: str, members: Iterable[PackedFile]) -> Folder:
        return assemble(name, self._leaves(members))

    def _leaves(self, members: Iterable[PackedFile]) -> Iterator[tuple[tuple[str, ...], Node]]:
        for member in members:
            self._entries.spend()
            if member.streamed:
                self._size.spend(member.size)
            path = names.tidy(member.path).replace("\\", "/")
            parts = tuple(part for part in path.split("/") if part not in ("", "."))
            junk = next((at for at, part in enumerate(parts) if names.is_junk(part)), None)
            if junk is not None and ".." not in parts:
                yield parts[:junk], Folder(parts[junk])  # Its name can show a repository.
            elif parts:
                yield parts[:-1], self._node(parts[-1], member)

    def _node(self, name: str, member: PackedFile) -> Node:
        if member.link is not None:
            return Link(name, member.link)
        if member.read is None:
            return Folder(name)
        may_be_archive = names.is_archive(name) or names.is_jar(name) or "." not in name
        is_large_kind = may_be_archive or name == names.GRADESCOPE_INDEX
        largest = limits.ARCHIVE_BYTES if is_large_kind else limits.FILE_BYTES
        if names.is_unread(name) or member.size > largest:
            return File(name, member.size)
        if not member.streamed:
            self._size.spend(member.size)
        try:
            return File(name, member.size, self._keep(member.read()), saved=member.saved)
        except Damaged as damage:
            return File(name, problem=str(damage))

    def _keep(self, data: bytes) -> Path | bytes:
        if self._spool is None:
            return data
        path = self._spool / str(next(self._numbers))
        path.write_bytes(data)
        return path
