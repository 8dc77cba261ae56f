"""What an assignment's folder holds. Every command asks this, so it imports little."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from grader.decoding import decode
from grader.errors import UserError
from grader.runtime.declarations import declarations
from grader.runtime.languages import LANGUAGES
from grader.settings import Settings

SOLUTION, TESTS, LIBRARIES = "solution", "tests", "lib"
FIXTURE_FILE = "fixtures.json"
_PYTHON_NAME = re.compile(r"^(?:(?:def|class) +(\w+)|([A-Z][A-Z_\d]+) *[=:])", re.M)


def is_solved(name_or_path: str | None) -> bool:
    """It is an assignment from a solution. A folder with Python of its own goes before that."""
    folder = Path(name_or_path or "")
    is_own = (folder / "assignment.py").is_file()
    return bool(name_or_path) and (folder / "assignment.toml").is_file() and not is_own


def files_under(folder: Path) -> dict[str, bytes]:
    """Without hidden files and what a compiler leaves."""
    inner = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        path.as_posix(): (folder / path).read_bytes()
        for path in inner
        if path.suffix not in (".class", ".pyc") and not any(e[0] == "." for e in path.parts)
    }


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)


def sources_among(files: dict[str, bytes], language: str) -> dict[str, str]:
    suffix = LANGUAGES[language].suffix
    return {path: decode(data) for path, data in files.items() if path.endswith(suffix)}


def names_in(files: dict[str, bytes], language: str) -> list[str]:
    """What a solution declares at its top level. In Python, also the names of its files."""
    sources = sources_among(files, language)
    if language == "java":
        return sorted({name for pair in sources.items() for name in declarations(*pair).declares})
    declared = _PYTHON_NAME.findall("\n".join(sources.values()))
    return sorted({*map("".join, declared), *(Path(path).name for path in sources)})


def tests_in(folder: Path) -> dict[str, str]:
    return sources_among(files_under(folder / TESTS), "java")


def data_in(folder: Path) -> dict[str, str]:
    """The other files beside the tests, by base name. Calls and tests find them by any path."""
    files = files_under(folder / TESTS)
    return {Path(path).name: decode(files[path]) for path in files if not path.endswith(".java")}


def jars_in(folder: Path) -> list[Path]:
    return sorted((folder / LIBRARIES).rglob("*.jar"))


def language_among(names: list[str], where: Path) -> str:
    found = [n for n, each in LANGUAGES.items() if any(f.endswith(each.suffix) for f in names)]
    if len(found) != 1:
        raise UserError(f"{where} must hold a solution in one language: {' or '.join(LANGUAGES)}.")
    return found[0]


def language_of(folder: Path) -> str:
    """Students have no solution, and their fixtures say which language it was in."""
    if (folder / SOLUTION).is_dir() or not (folder / FIXTURE_FILE).is_file():
        names = [path.name for path in (folder / SOLUTION).rglob("*")]
        return language_among(names, folder / SOLUTION)
    from grader.assignments.solved.fixture import read_fixture

    return read_fixture(folder / FIXTURE_FILE).language


def in_its_language(settings: Settings) -> Settings:
    """An assignment from a solution is in that solution's language, whatever else is set."""
    if settings.assignment and is_solved(settings.assignment):
        return replace(settings, language=language_of(Path(settings.assignment)))
    return settings
