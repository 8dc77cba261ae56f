"""Builds the autograder's zip. It carries the grader itself, which is not on PyPI."""

import io
import stat
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from importlib import metadata
from pathlib import Path

import tomli

import grader
import reference
from grader import assignments
from grader.assignments.files import assignment_files
from grader.assignments.solved.folder import in_its_language, is_solved
from grader.course import dump_course
from grader.errors import UserError
from grader.files import write_atomically
from grader.settings import Settings

COURSE_FILE = "course.toml"

_GRADER = Path(grader.__file__).parent
_SCRIPTS = ("setup.sh", "run_autograder")
_PROGRAMS = ("solutions/", "faulty/")
_UBUNTU_JDKS = (17, 21, 25)
_MARK = b"project3-grader autograder"


def write_bundle(target: Path, settings: Settings) -> None:
    if target.exists() and not target.read_bytes().endswith(_MARK):
        raise UserError(
            f"{target} exists, and is not an autograder of this grader's. "
            "Move it away, or name another file with --to."
        )
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.comment = _MARK
        for name, data in _contents(settings, target):
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Unix, so that the modes count even if built on Windows.
            member.external_attr = (stat.S_IFREG | (0o755 if name in _SCRIPTS else 0o644)) << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    write_atomically(target, buffer.getvalue())


def _contents(settings: Settings, target: Path) -> Iterator[tuple[str, str | bytes]]:
    def copied(folder: Path, to: str, pattern: str = "**/*") -> Iterator[tuple[str, bytes]]:
        for path in sorted(folder.glob(pattern)):
            inner = path.relative_to(folder)
            litter = any(part.startswith(".") or part == "__pycache__" for part in inner.parts)
            if path.is_file() and not litter and path.resolve() != target.resolve():
                yield f"{to}/{inner.as_posix()}", path.read_bytes()

    for script in _SCRIPTS:
        # Read as text, which undoes the line ends of a Windows checkout.
        yield script, Path(__file__).with_name(script).read_text("utf-8")
    yield "requirements.txt", "".join(f"{line}\n" for line in _requirements())
    yield "jdk-version", _jdk_version(in_its_language(settings))
    yield from copied(_GRADER, "packages/grader")
    for rules in ("__init__.py", "rules/*.py"):
        yield from copied(Path(reference.__file__).parent, "packages/reference", rules)
    if not (_GRADER / "scenarios").is_dir():
        yield from copied(_GRADER.parent / "fixtures" / "scenarios", "packages/grader/scenarios")
    if settings.assignment:
        assignments.load_assignment(settings.assignment)  # Fails here, and not on Gradescope.
        if settings.assignment not in assignments.BUILT_IN:
            folder = Path(settings.assignment).resolve()
            settings = replace(settings, assignment=f"assignment/{folder.name}")
            for inner, data in _assignment(folder, settings, target).items():
                yield f"assignment/{folder.name}/{inner}", data
    for name, changes in settings.rubric.items():
        if changes.checks:
            checks = f"checks/{name}.py"
            yield checks, Path(changes.checks).read_bytes()
            rubric = {**settings.rubric, name: replace(changes, checks=checks)}
            settings = replace(settings, rubric=rubric)
    if settings.deadline.has_free_days:  # The autograder cannot know what a student has left.
        cutoff_alone = replace(settings.deadline, percent_flat=0, percent_per_day=0)
        settings = replace(settings, deadline=cutoff_alone)
    yield COURSE_FILE, dump_course(settings, for_students=False)


def _assignment(folder: Path, settings: Settings, target: Path) -> dict[str, bytes]:
    """Without its solutions."""
    if is_solved(str(folder)):
        from grader.assignments.solved.authoring.packing import packed

        return packed(folder, settings, "none", for_students=False)
    paths = (each for each in assignment_files(folder) if each != target.resolve())
    files = {e.relative_to(folder).as_posix(): e.read_bytes() for e in paths if e.suffix != ".java"}
    return {path: data for path, data in files.items() if not path.startswith(_PROGRAMS)}


def _requirements() -> list[str]:
    """In a checkout, the installed metadata may be older than the code."""
    project_file = _GRADER.parent / "pyproject.toml"
    if not (_GRADER / "scenarios").is_dir() and project_file.is_file():
        return list(tomli.loads(project_file.read_text("utf-8"))["project"]["dependencies"])
    return [line for line in metadata.requires("project3-grader") or [] if "extra ==" not in line]


def _jdk_version(settings: Settings) -> str:
    if settings.language != "java":
        return ""
    needed = settings.java_release or 0
    return str(next((version for version in _UBUNTU_JDKS if version >= needed), needed))
