"""Writes a new assignment's folder from a solution."""

import re
import shutil
import tempfile
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from grader.assignments.solved.authoring.proposing import propose
from grader.assignments.solved.folder import (
    LIBRARIES,
    SOLUTION,
    TESTS,
    files_under,
    language_among,
    write_files,
)
from grader.assignments.solved.recording import open_solution
from grader.assignments.solved.spec import SPEC_FILE, Case, CriterionSpec, spec_text
from grader.decoding import decode
from grader.errors import UserError
from grader.runtime.java.joining import has_tests
from grader.runtime.program import Runtime
from grader.runtime.sandbox import SandboxMode
from grader.settings import Settings

_HEADING = """\
# Proposed from the solution. Edit the titles and the points, and delete any case that the handout
# does not ask for. Then run: grader assignment verify {name}

"""
_MOST_FILES = 500
_BUILT = re.compile(r"(.*/)?(target|build|out|bin|gradle|venv|__pycache__)/|.*module-info\.java")
_PROJECT_FILE = re.compile(r"(.*/)?(pom\.xml|[\w.]*gradle[\w.]*|mvnw[\w.]*|\w+\.iml)$")
_TEST_FOLDER = re.compile(r"(?:.*/)?(?:src/test/(?:java|resources)|tests?)/")
_MAIN_FOLDER = re.compile(r"(?:.*/)?src/main/(?:java|resources)/")


def start_from(
    folder: Path, source: Path, typed: Sequence[str], mode: SandboxMode
) -> list[CriterionSpec]:
    """Nothing is written unless all goes well."""
    files = _laid_out(source)
    language = language_among([path for path in files if path.startswith(SOLUTION)], source)
    runtime = Runtime.open(Settings(language=language), mode, isolated=False)
    given = [Case(each.replace("\\n", "\n")) for each in dict.fromkeys(typed)]
    with closing(runtime.language), tempfile.TemporaryDirectory() as scratch:
        write_files(Path(scratch), files)
        with open_solution(Path(scratch), runtime) as solution:
            criteria = propose(solution, given)
        text = _HEADING.format(name=folder.name) + spec_text(criteria)
        write_files(Path(scratch), {SPEC_FILE: text.encode()})
        shutil.copytree(scratch, folder, dirs_exist_ok=True)
    return criteria


def _laid_out(source: Path) -> dict[str, bytes]:
    """A file, a folder, or a Maven or Gradle project, as an assignment's folder has it."""
    if source.is_file() and not _PROJECT_FILE.match(source.name):
        return {f"{SOLUTION}/{source.name}": source.read_bytes()}
    source = source.parent if source.is_file() else source
    found = {}
    for path, data in files_under(source).items():
        if _BUILT.match(path) or _PROJECT_FILE.match(path):
            continue
        if path.endswith(".jar"):
            found[f"{LIBRARIES}/{Path(path).name}"] = data
        elif _TEST_FOLDER.match(path) or (path.endswith(".java") and has_tests(decode(data))):
            found[f"{TESTS}/{_TEST_FOLDER.sub('', path, 1)}"] = data
        else:
            found[f"{SOLUTION}/{_MAIN_FOLDER.sub('', path, 1)}"] = data
    if len(found) > _MOST_FILES:
        raise UserError(f"{source} has more than {_MOST_FILES} files. Give the solution alone.")
    return found
