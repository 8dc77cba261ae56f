"""Packs files as students, LMSes and repositories do."""

import io
import os
import shutil
import subprocess
import tarfile
import zipfile
from collections.abc import Callable, Mapping
from datetime import datetime, timezone
from pathlib import Path

import pytest

from grader.deadline import Deadline
from grader.submission import Submission
from grader.submissions.intake import Cohort, open_class

Files = Mapping[str, bytes]

PROGRAM = {
    "project3/Board.java": b"class Board {}",
    "project3/Game.java": b"class Game {}",
    "project3/README": b"How to play",
}
NO_DEADLINE = Deadline()


def read(folder: Path) -> dict[str, bytes]:
    paths = [path for path in sorted(folder.rglob("*")) if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write(folder: Path, files: Files) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def save(path: Path, data: bytes) -> Path:
    write(path.parent, {path.name: data})
    return path


def under(prefix: str, files: Files) -> dict[str, bytes]:
    return {prefix + name: data for name, data in files.items()}


def flat(files: Files) -> dict[str, bytes]:
    return {name.rpartition("/")[2]: data for name, data in files.items()}


def zipped(files: Files, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def tarred(files: Files, *extra: tarfile.TarInfo, compression: str = "gz") -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode=f"w:{compression}") as archive:
        for name, data in files.items():
            info = tarfile.TarInfo(name)
            info.size = len(data)
            archive.addfile(info, io.BytesIO(data))
        for info in extra:
            archive.addfile(info)
    return packed.getvalue()


def take_in(
    path: Path, deadline: Deadline = NO_DEADLINE, exclude: Path | None = None
) -> tuple[dict[str, Submission], Cohort]:
    with open_class(path, deadline, exclude) as cohort:
        return {entry.student: entry.load() for entry in cohort.entries}, cohort


def _canvas(number: int, files: Files) -> Files:
    return {
        f"student{number:02}_{100 + number}_{900 + at}_{name}": data
        for at, (name, data) in enumerate(files.items())
    }


def _moodle(separator: str) -> Callable[[int, Files], Files]:
    return lambda number, files: under(
        f"Student {number:02}_{100 + number}_assignsubmission_file{separator}", files
    )


def _blackboard(number: int, files: Files) -> Files:
    stem = f"Project_3_{100 + number}_attempt_2024-09-20-22-35-00"
    receipt = f"Name: Student {number:02} ({100 + number})\r\nDate Submitted: Friday\r\n"
    return {f"{stem}.txt": receipt.encode(), **under(f"{stem}_", files)}


def _brightspace(separator: str) -> Callable[[int, Files], Files]:
    return lambda number, files: {
        "index.html": b"<html>",
        **under(f"{100 + number}-7 - Student {number:02} - Sep 20, 2024 1035 PM{separator}", files),
    }


def _gradescope(number: int, files: Files) -> Files:
    return under(f"assignment_7_export/submission_{500 + number}/", files)


LMS_LAYOUTS: dict[str, Callable[[int, Files], Files]] = {
    "canvas": _canvas,
    "moodle": _moodle("/"),
    "moodle-underscore": _moodle("_/"),
    "moodle-flat": _moodle("_"),
    "blackboard": _blackboard,
    "brightspace": _brightspace("/"),
    "brightspace-flat": _brightspace(" - "),
    "gradescope": _gradescope,
}


def download(layout: str, uploads: list[Files]) -> dict[str, bytes]:
    """Students are numbered from 1, and their LMS ids from 101."""
    files: dict[str, bytes] = {}
    for number, upload in enumerate(uploads, 1):
        files |= LMS_LAYOUTS[layout](number, upload)
    if layout == "gradescope":
        files["assignment_7_export/submission_metadata.yml"] = "...\n".join(
            f"submission_{500 + number}:\n  :submitters:\n  - :name: Student {number:02}\n"
            f"    :sid: '{100 + number}'\n    :email: s{number}@example.edu\n"
            "  :created_at: 2024-09-20 22:35:00.000000000 Z\n"
            for number in range(1, len(uploads) + 1)
        ).encode()
    return files


def run(*command: str | Path, **environment: str) -> str:
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, check=True)
    return done.stdout.decode()


class Git:
    def __init__(self, copy: Path, servers: Path) -> None:
        self.copy = copy
        self.server = copy / ".git"
        run("git", "init", "--quiet", copy)

    def commit(self, files: Files, time: datetime) -> None:
        write(self.copy, files)
        git = ("git", "-C", self.copy, "-c", "user.name=s", "-c", "user.email=s@example.edu")
        run(*git, "add", ".")
        run(*git, "commit", "--no-gpg-sign", "-m", "Work", GIT_COMMITTER_DATE=time.isoformat())


class Svn:
    def __init__(self, copy: Path, servers: Path) -> None:
        self.copy = copy
        servers.mkdir(exist_ok=True)
        self.server = servers / str(len(list(servers.iterdir())))
        self._date_file = servers.parent / "date"
        self._revision = 0
        run("svnadmin", "create", self.server)
        self._svn("checkout", self.server.as_uri(), copy)

    def _svn(self, *arguments: str | Path) -> None:
        # svn otherwise waits for the clock to tick after each change.
        run(
            "svn",
            *arguments,
            SVN_I_LOVE_CORRUPTED_WORKING_COPIES_SO_DISABLE_SLEEP_FOR_TIMESTAMPS="yes",
        )

    def commit(self, files: Files, time: datetime) -> None:
        write(self.copy, files)
        self._svn("add", "--force", f"{self.copy}@")
        self._svn("commit", "-m", "Work", f"{self.copy}@")
        self._revision += 1
        self._date_file.write_text(f"{time.astimezone(timezone.utc):%Y-%m-%dT%H:%M:%S}.000000Z")
        revision = ("-r", str(self._revision))
        run("svnadmin", "setrevprop", self.server, *revision, "svn:date", self._date_file)


needs_git = pytest.mark.skipif(not shutil.which("git"), reason="needs git")
needs_svn = pytest.mark.skipif(not shutil.which("svnadmin"), reason="needs svn")
SYSTEMS = [pytest.param(Git, marks=needs_git), pytest.param(Svn, marks=needs_svn)]
