"""Git, through plumbing commands that only read objects: no hook, filter or helper runs."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from datetime import datetime, timezone
from functools import partial
from pathlib import Path

from grader.intake.hand_ins import HandIn
from grader.intake.limits import LINK_BYTES, Refusal
from grader.intake.members import PackedFile
from grader.intake.names import SOURCE_SUFFIXES, tidy
from grader.intake.tree import Folder
from grader.intake.unpacker import Unpacker
from grader.intake.vcs.command import output_of

MARKER = ".git"
_LINK_MODE = "120000"
_WORK = [f":(icase)*{suffix}" for suffix in (*SOURCE_SUFFIXES, ".zip")]
_MOST_BRANCHES = 20


def is_bare(path: Path) -> bool:
    return (path / "HEAD").is_file() and (path / "objects").is_dir() and (path / "refs").is_dir()


def _git(repository: Path, *arguments: str) -> str:
    return _git_bytes(repository, *arguments).decode(errors="surrogateescape")


def _git_bytes(repository: Path, *arguments: str) -> bytes:
    environment = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")}
    # A repository can name a command to fetch missing objects with. This overrides its config.
    environment |= {"GIT_ALLOW_PROTOCOL": "none", "GIT_NO_LAZY_FETCH": "1", "LC_ALL": "C"}
    options = ["--no-pager", "--no-replace-objects", "-c", "core.fsmonitor=false"]
    return output_of(["git", *options, f"--git-dir={repository}", *arguments], environment)


@dataclass(frozen=True)
class Commit:
    repository: Path
    id: str
    prefix: str

    def open(self, unpacker: Unpacker) -> AbstractContextManager[Folder]:
        return nullcontext(unpacker.folder("", self._members()))

    def _members(self) -> Iterator[PackedFile]:
        listing = _git(self.repository, "ls-tree", "-r", "-l", "-z", "--full-tree", self.id)
        for line in listing.split("\0")[:-1]:
            details, _, path = line.partition("\t")
            mode, kind, blob, size = details.split()
            if kind != "blob":
                continue
            if not size.isdigit():
                raise Refusal(f"The repository lacks the content of {path!a}. Clone it in full.")
            read = partial(_git_bytes, self.repository, "cat-file", "blob", blob)
            if mode == _LINK_MODE and int(size) <= LINK_BYTES:
                yield PackedFile(self.prefix + path, link=read().decode(errors="replace"))
            else:
                yield PackedFile(self.prefix + path, int(size), read)


def history(path: Path, prefix: str) -> list[HandIn]:
    repository = _store(path)
    if (repository / "shallow").exists():
        raise Refusal("The clone is shallow. Run `git fetch --unshallow` in it.")
    # A merged branch's own commits were never the state of this one.
    log = ("rev-list", "--first-parent", "--reverse", "--timestamp", "HEAD", "--")
    lines = _git(repository, *log).splitlines()
    with_work = _git(repository, *log, *_WORK).splitlines()
    first = lines.index(with_work[0]) if with_work else 0
    return [
        HandIn(Commit(repository, commit, prefix), f"commit {commit[:10]}", _time(seconds))
        for seconds, commit in map(str.split, lines[first:])
    ]


def branches(path: Path, newer_than_head: bool) -> dict[str, list[datetime]]:
    repository = _store(path)
    listing = ("for-each-ref", "--no-merged=HEAD", f"--count={_MOST_BRANCHES}")
    shape = ("--sort=-committerdate", "--format=%(objectname) %(refname:lstrip=2)")
    lines = _git(repository, *listing, *shape, "refs/heads", "refs/remotes").splitlines()
    names: dict[str, str] = {}
    for tip, _, name in (line.partition(" ") for line in lines):
        if not name.endswith("/HEAD"):
            names.setdefault(tip, tidy(name))
    head = _times_of_work(repository, "--max-count=1", "HEAD") if names and newer_than_head else []
    return {
        name: [
            time
            for time in _times_of_work(repository, tip, "^HEAD")
            if all(time > own for own in head)
        ]
        for tip, name in names.items()
    }


def _times_of_work(repository: Path, *commits: str) -> list[datetime]:
    listing = _git(repository, "rev-list", "--timestamp", *commits, "--", *_WORK)
    return [_time(seconds) for seconds in listing.split()[::2]]


def _store(path: Path) -> Path:
    return path if is_bare(path) else path / MARKER


def _time(seconds: str) -> datetime:
    year_3000 = 32_503_680_000  # The student's clock may say anything.
    return datetime.fromtimestamp(min(int(seconds), year_3000), timezone.utc)
