"""What an assignment's folder holds. Every command asks this, so it imports little."""

from dataclasses import replace
from pathlib import Path

from grader.decoding import decode
from grader.errors import UserError
from grader.runtime.languages import LANGUAGES
from grader.settings import Settings

SOLUTION = "solution"
FIXTURE_FILE = "fixtures.json"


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


def sources_among(files: dict[str, bytes], language: str) -> dict[str, str]:
    suffix = LANGUAGES[language].suffix
    return {path: decode(data) for path, data in files.items() if path.endswith(suffix)}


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
