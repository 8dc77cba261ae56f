import pytest

from tests.cli.sample_class import FAULTY
from tests.command import grader


@pytest.mark.parametrize("command", [["doctor"], ["check", FAULTY[0]]])
def test_a_missing_jdk_says_what_to_do(tmp_path, command):
    done = grader(*command, status=2, JAVA_HOME=str(tmp_path))
    assert "JAVA_HOME" in done.stdout + done.stderr


def test_doctor_runs_a_program():
    assert "compiles and runs" in grader("doctor").stdout
