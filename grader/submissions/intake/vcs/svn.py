"""Subversion. A working copy only gives its address: history and files come from the server."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import Path
from xml.etree import ElementTree

from grader.runtime.scratch import scratch_folder
from grader.submissions.intake import limits, names
from grader.submissions.intake.hand_ins import HandIn
from grader.submissions.intake.tree import Folder, at
from grader.submissions.intake.unpacker import Unpacker
from grader.submissions.intake.vcs.command import output_of

MARKER = ".svn"


def is_bare(path: Path) -> bool:
    return (path / "format").is_file() and (path / "db" / "fs-type").is_file()


def _svn(command: str, *arguments: str) -> bytes:
    environment = dict(os.environ)
    if os.name == "posix":  # In an ASCII locale, svn cannot write a name with an accent.
        environment["LC_ALL"] = "en_US.UTF-8" if os.uname().sysname == "Darwin" else "C.UTF-8"
    return output_of(["svn", command, "--non-interactive", *arguments], environment)


def _xml(command: str, *arguments: str) -> ElementTree.Element:
    return ElementTree.fromstring(_svn(command, "--xml", *arguments))


@dataclass(frozen=True)
class Revision:
    url: str
    number: str
    prefix: str

    @contextmanager
    def open(self, unpacker: Unpacker) -> Iterator[Folder]:
        target = ("--revision", self.number, "--", f"{self.url}@HEAD")
        size = limits.size_allowance()
        count = limits.count_allowance(limits.ARCHIVE_ENTRIES, "repository entries")
        for entry in _xml("list", "--recursive", *target).iter("entry"):
            count.spend()
            size.spend(int(entry.findtext("size", "0")))
        with scratch_folder() as scratch:
            plain = ("--quiet", "--force", "--ignore-externals", "--ignore-keywords")
            destination = scratch / self.prefix
            destination.mkdir(parents=True, exist_ok=True)
            _svn("export", *plain, "--native-eol", "LF", *target, f"{destination}@")
            root = at(scratch)
            assert isinstance(root, Folder)
            yield root


def history(path: Path, prefix: str) -> list[HandIn]:
    # The last @ stops svn from reading one in the name as a revision.
    url = path.as_uri() if is_bare(path) else _xml("info", f"{path}@").findtext("entry/url", "")
    log = _xml("log", "--quiet", "--verbose", "--revision", "1:HEAD", "--", f"{url}@HEAD")
    entries = list(log.iter("logentry"))
    first = next((index for index, entry in enumerate(entries) if _brings_work(entry)), 0)
    times = {entry.attrib["revision"]: _time(entry) for entry in entries[first:]}
    return [
        HandIn(Revision(url, number, prefix), f"r{number}", time) for number, time in times.items()
    ]


def _brings_work(entry: ElementTree.Element) -> bool:
    return any(
        names.is_source(path.text or "")
        or names.is_archive(path.text or "")
        or "copyfrom-path" in path.attrib
        for path in entry.iter("path")
    )


def _time(entry: ElementTree.Element) -> datetime | None:
    date = entry.findtext("date")
    return datetime.fromisoformat(date[:19]).replace(tzinfo=timezone.utc) if date else None
