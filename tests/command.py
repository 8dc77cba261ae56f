"""Runs the real `grader` command."""

import os
import subprocess
import sys

GRADER = [sys.executable, "-m", "grader"]


def grader(*arguments, status=0, cwd=None, **environment):
    done = subprocess.run(
        [*GRADER, *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, "COLUMNS": "200", **environment},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    assert done.returncode == status, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done
