"""Runs the zip's own scripts, in a scratch copy of Gradescope's layout."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jsonschema
import pytest

from grader.deadline import Deadline
from grader.export.gradescope.bundle import write_bundle
from grader.settings import Settings
from tests.export.test_gradescope import DUE, metadata

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or os.geteuid() != 0, reason="Gradescope runs as root on Linux"
)

HELLO = 'System.out.println("hello");'
NEXT_DAY = "2026-09-21T08:00:00-07:00"
_SHOWN = {
    "output": {"type": "string"},
    "output_format": {"const": "text"},
    "visibility": {"const": "visible"},
}
_TEST = {
    "name": {"type": "string"},
    "number": {"type": "string"},
    "score": {"type": "number"},
    "max_score": {"type": "number"},
    "status": {"enum": ["passed", "failed"]},
}
RESULTS_SCHEMA = {
    "required": ["score", "tests"],
    "additionalProperties": False,
    "properties": {
        **_SHOWN,
        "score": {"type": "number"},
        "tests": {"items": {"properties": _SHOWN | _TEST, "additionalProperties": False}},
    },
}


@pytest.fixture(scope="module")
def root() -> Iterator[Path]:
    # pytest's own folders are closed to the unprivileged user.
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        root = Path(folder)
        root.chmod(0o755)
        greeting = str(Path(__file__).with_name("greeting"))
        write_bundle(root / "a.zip", Settings(greeting, deadline=Deadline(percent_flat=25)))
        with zipfile.ZipFile(root / "a.zip") as archive:
            archive.extractall(root / "source")
        run(root, "source/setup.sh")
        shutil.copy(root / "source" / "run_autograder", root)
        yield root


def run(root: Path, script: str) -> None:
    """pip finds the requirements in this environment, and apt-get does nothing."""
    (root / "bin").mkdir(exist_ok=True)
    if not (root / "bin" / "apt-get").exists():
        (root / "bin" / "apt-get").symlink_to(shutil.which("true") or "")
    environment = {
        "AUTOGRADER_ROOT": str(root),
        "PATH": f"{root / 'bin'}:{Path(sys.executable).parent}:{os.environ['PATH']}",
        "PYTHONPATH": sysconfig.get_path("purelib"),
        "PIP_NO_INDEX": "1",
    }
    subprocess.run(["bash", root / script], env=os.environ | environment, cwd=root, check=True)


def hand_in(root: Path, body: str, described: str = metadata(DUE, "1")) -> dict[str, Any]:
    (root / "submission").mkdir(exist_ok=True)
    (root / "submission" / "Hello.java").write_text(
        f"public class Hello {{ public static void main(String[] args) {{ {body} }} }}"
    )
    (root / "submission_metadata.json").write_text(described)
    run(root, "run_autograder")
    results = json.loads((root / "results" / "results.json").read_bytes())
    jsonschema.validate(results, RESULTS_SCHEMA)
    return results


def test_grades_a_late_submission_with_the_courses_own_assignment(root: Path) -> None:
    results = hand_in(root, HELLO, metadata(NEXT_DAY, "1"))
    assert [test["score"] for test in results["tests"]] == [2.5, 7.5]
    assert results["score"] == 7.5
    assert "1 day late" in results["output"]


def test_work_within_a_students_own_due_date_earns_the_autograders_share(root: Path) -> None:
    fields = json.loads(metadata(NEXT_DAY, "1"))
    fields["assignment"]["outline"] = [{"weight": "8.0"}, {"weight": "2.0"}]
    fields["users"][0]["assignment"] = {"due_date": "2026-09-24T20:00:00-07:00"}
    results = hand_in(root, HELLO, json.dumps(fields))
    assert results["score"] == sum(test["max_score"] for test in results["tests"]) == 8
    assert "late" not in results["output"]


def test_a_program_that_does_not_compile_has_points_pending(root: Path) -> None:
    results = hand_in(root, "int missing")
    assert "15 more pending" in results["output"]
    assert "Hello.java:1" in results["tests"][0]["output"]


def test_student_code_cannot_write_the_results_or_see_the_settings(root: Path) -> None:
    body = f"""
        try {{ new java.io.FileOutputStream("{root}/results/results.json").close(); }}
        catch (java.io.IOException refused) {{ System.out.println("no writing"); }}
        if (new java.io.File("{root}/source").list() == null) System.out.println("no listing");
    """
    output = hand_in(root, body)["tests"][1]["output"]
    assert "no writing" in output
    assert "no listing" in output
    # Without Landlock, only these modes keep the unprivileged user out.
    for private in ("source", "results", "tools/packages/reference"):
        assert (root / private).stat().st_mode & 0o077 == 0
