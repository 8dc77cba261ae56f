"""Follows the manual's three guides, exactly as they are written.

A `sh` block is run, a line at a time. A `text` block must be in what the last block printed. Any
other block is saved in the file that its first line names.
"""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.sample_class import CLASS
from tests.command import GRADER
from tests.export.importers import Canvas
from tests.intake.packing import read, zipped
from tests.samples import ROOT

DOCS = ROOT / "docs"
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.M | re.S)
INSTALL = re.compile(r"^## Install\n.*?(?=^## )", re.M | re.S)
ENVIRONMENT = {**os.environ, "COLUMNS": "200", "BROWSER": "true"}
RUNS_UNTIL_STOPPED = {"review": "Ctrl-C", "--watch": "/100"}
"""By a word of the command: what it prints once it is ready."""


def follow(guide, folder):
    """All but its Install section. Gives each command's exit status."""
    statuses, printed = {}, ""
    for kind, text in BLOCK.findall(INSTALL.sub("", (DOCS / guide).read_text("utf-8"))):
        if kind == "sh":
            printed = ""
            for line in text.splitlines():
                words = shlex.split(line, comments=True)
                statuses[" ".join(words)], output = run(words, folder)
                printed += output
        elif kind == "text":
            assert [line for line in text.splitlines() if line not in printed] == [], printed
        else:
            file = folder / text.splitlines()[0].removeprefix("# ")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, "utf-8")
    return statuses


def run(words, folder):
    assert words[0] == "grader"
    ready = next((sign for word, sign in RUNS_UNTIL_STOPPED.items() if word in words), None)
    with subprocess.Popen(
        [*GRADER, *words[1:]],
        cwd=folder,
        env=ENVIRONMENT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as process:
        printed = ""
        for line in process.stdout:
            printed += line
            if ready and ready in line:
                process.send_signal(signal.SIGINT)
                ready = None
    assert process.returncode in (0, 1) and "Traceback" not in printed, printed
    return process.returncode, printed


def test_a_tas_week(tmp_path):
    students = {"1": "student-01", "2": "missing-semicolon"}
    uploads = {
        f"student{id}_{id}_90{id}_project3.zip": zipped(read(CLASS / student))
        for id, student in students.items()
    }
    (tmp_path / "submissions.zip").write_bytes(zipped(uploads))
    canvas = Canvas(dict.fromkeys(students, ""))
    (tmp_path / "gradebook.csv").write_text(canvas.download())

    assert not any(follow("tas.md", tmp_path).values())

    canvas.upload((tmp_path / "results/canvas-import.csv").read_bytes())
    assert {id: float(grade) for id, grade in canvas.grades.items()} == {"1": 10, "2": 9}
    shutil.unpack_archive(tmp_path / "results/canvas-feedback.zip", tmp_path / "returned")
    assert list(read(tmp_path / "returned")) == ["1_901_feedback.zip", "2_902_feedback.zip"]
    assert (tmp_path / "course-students.toml").is_file()


def test_a_students_self_check(tmp_path):
    shutil.copytree(CLASS / "computer-skips-chutes/project3", tmp_path / "project3")
    statuses = follow("students.md", tmp_path)
    assert [command for command, status in statuses.items() if status] == ["grader check project3"]


def test_an_instructors_first_assignment(tmp_path):
    statuses = follow("instructors.md", tmp_path)
    assert [command.split()[1] for command, status in statuses.items() if status] == ["check"]
    assert ",leap,69,100," in (tmp_path / "results/grades.csv").read_text()
    handed_out = read(tmp_path / "leap-students")
    assert handed_out
    assert not any(b"year % 400" in data for data in handed_out.values())


@pytest.mark.packaging
def test_a_student_installs_the_wheel_that_a_ta_builds(tmp_path):
    def install(guide, folder):
        [(_, script)] = BLOCK.findall(INSTALL.search((DOCS / guide).read_text("utf-8"))[0])
        # Another HOME would hide pip's settings, so only `~` moves.
        script = script.replace("~", shlex.quote(str(tmp_path))) + "command -v grader\ngrader -h"
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        environment = {**os.environ, "PATH": path, "PYTHONPATH": "", "PIP_COMPILE": "0"}
        done = subprocess.run(
            ["bash", "-ec", script], cwd=folder, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    clone = tmp_path / "clone"
    shutil.copytree(ROOT, clone, ignore=shutil.ignore_patterns(".*", "tests", "dist"))
    assert str(clone / ".venv/bin/grader") in install("tas.md", clone)
    assert str(tmp_path / "grader/bin/grader") in install("students.md", clone / "dist")


def test_every_link_in_the_manual_leads_somewhere():
    for page in (ROOT / "README.md", *DOCS.glob("*.md")):
        for name, anchor in re.findall(r"\]\(([\w./-]+)(?:#([\w-]+))?\)", page.read_text("utf-8")):
            target = page.parent / name
            assert target.exists(), (page.name, name)
            if anchor:
                titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
                anchors = [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]
                assert anchor in map(str.lower, anchors), (page.name, name, anchor)
