"""A small class of real programs, graded once through the real command."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.command import grader
from tests.schema import validate_report

SOLUTION = Path(__file__).parents[1] / "corpus/chutes/correct/plain-bars"


@dataclass
class Desk:
    """A TA's working folder, with `class/` and `results/`."""

    path: Path

    def run(self, *arguments, status=0):
        done = grader(*arguments, status=status, cwd=self.path)
        return done.stdout + done.stderr

    def grade(self, *options, status=0):
        return self.run("grade", "class", *options, status=status)

    def hand_in(self, student):
        return shutil.copytree(SOLUTION, self.path / "class" / student) / "project3"

    def append(self, student, file, text):
        with (self.path / "class" / student / "project3" / file).open("a") as source:
            source.write(text)

    def report(self, student):
        report = json.loads((self.path / f"results/reports/{student}.json").read_bytes())
        validate_report(report)
        return report

    def published(self):
        out = self.path / "results"
        files = [out / "grades.csv", *out.glob("reports/*"), *out.glob("feedback/*")]
        return {file.relative_to(out).as_posix(): file.read_bytes() for file in files}


@pytest.fixture(scope="session")
def first_run(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("desk"))
    game = (desk.hand_in("student-01") / "Game.java").read_text()
    draft = game.replace("class Game", "class Draft").replace("* 6", "* 5")
    desk.append("student-01", "Draft.java", draft)
    for student in ("no-readme-1", "no-readme-2"):
        (desk.hand_in(student) / "README.txt").unlink()
    desk.hand_in("extra-brace")
    desk.append("extra-brace", "Game.java", "}\n")
    (desk.path / "class/roster.txt").write_text("Belongs to nobody.")
    output = desk.grade()
    return desk, output, shutil.copytree(desk.path, tmp_path_factory.mktemp("saved") / "desk")


@pytest.fixture
def desk(first_run):
    """As the first run left it, and in the same place, since the results record the class's."""
    desk, _, saved = first_run
    shutil.rmtree(desk.path)
    shutil.copytree(saved, desk.path)
    return desk
