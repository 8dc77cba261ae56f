import subprocess
import sys


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "grader", "--help"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    for heavy in ("rich", "jinja2", "jsonschema", "grader.runtime"):
        assert f" {heavy}" not in imported
