"""Finds the jars that a course's tests need."""

import os
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from grader.errors import UserError

ADVICE = (
    "Put the jars into the assignment's lib/ (junit-platform-console-standalone has all of JUnit), "
    "run `mvn test` or `gradle test` once in the project, or `apt install junit4 junit5`."
)


class Library(NamedTuple):
    name: str
    imported: str
    """Matches the imports that need it."""
    proof: str
    """A class that shows that the jars at hand have it."""
    together: tuple[str, ...]
    """Jars that must be of one release."""
    beside: tuple[str, ...] = ()
    """Jars that it may need, in any release."""


JUNIT_4 = Library(
    "JUnit 4",
    r"org\.junit\.(?!jupiter|platform)|junit\.framework",
    "org/junit/runner/JUnitCore.class",
    ("junit4?",),
    ("hamcrest", "hamcrest-core"),
)
JUNIT_5 = Library(
    "JUnit 5",
    r"org\.junit\.jupiter",
    "org/junit/platform/launcher/Launcher.class",
    (
        *("junit-jupiter-api", "junit-jupiter-engine", "junit-jupiter-params"),
        *("junit-platform-commons", "junit-platform-engine", "junit-platform-launcher"),
    ),
    ("opentest4j", "apiguardian-api", "univocity-parsers", "jspecify"),
)
_HELPERS = (
    Library("Hamcrest", r"org\.hamcrest", "org/hamcrest/Matchers.class", ("hamcrest(-all)?",)),
    Library(
        "AssertJ",
        r"org\.assertj",
        "org/assertj/core/api/Assertions.class",
        ("assertj-core",),
        ("byte-buddy",),
    ),
)
_GROUPS = ("junit*", "*hamcrest*", "*opentest4j*", "*apiguardian*", "*assertj*", "*bytebuddy*")


def used_by(tests: Iterable[str]) -> list[Library]:
    text = "\n".join(tests)
    every = (*_HELPERS, JUNIT_4, JUNIT_5)
    return [each for each in every if re.search(rf"import\s+(static\s+)?({each.imported})", text)]


def jars_for(libraries: Sequence[Library], given: Sequence[Path]) -> list[Path]:
    """The given ones first, and then those that they lack. Raises UserError."""
    found = list(given)
    for library in libraries:
        if not any(library.proof in _names_in(jar) for jar in found):
            if not (installed := find(library)):
                raise UserError(f"The tests need {library.name}, which was not found. {ADVICE}")
            found += installed
    return list(dict.fromkeys(found))


def find(library: Library) -> list[Path]:
    """Its newest whole release, in the first place that has one."""
    for jars in _places():
        releases = [_releases(name, jars) for name in library.together]
        if whole := set.intersection(*map(set, releases)):
            beside = [own[max(own)] for name in library.beside if (own := _releases(name, jars))]
            return [*(each[max(whole)] for each in releases), *beside]
    return []


def _releases(name: str, jars: Sequence[Path]) -> dict[tuple[int, ...], Path]:
    found = {}
    for jar in jars:
        if match := re.fullmatch(rf"(?:{name})-(?P<release>\d+(?:\.\d+)*)\.jar", jar.name):
            major, *rest = map(int, match["release"].split("."))
            # Platform 1.x belongs to Jupiter 5.x. Debian gives the two other third numbers.
            major = 5 if "platform" in name and major == 1 else major
            found[(major, *rest[:1])] = jar
    return found


@cache
def _places() -> list[list[Path]]:
    gradle = Path(os.environ.get("GRADLE_USER_HOME") or Path.home() / ".gradle")
    maven = Path.home() / ".m2" / "repository"
    places: dict[str, list[Path]] = defaultdict(list)
    places["system"] = list(Path("/usr/share/java").glob("**/*.jar"))
    for group in (*_GROUPS, "*jspecify*"):
        places["maven"] += [*maven.glob(f"{group}/**/*.jar"), *maven.glob(f"*/{group}/**/*.jar")]
        places["gradle"] += gradle.glob(f"caches/modules-2/files-2.1/*{group.lstrip('*')}/**/*.jar")
    return [sorted(places[name]) for name in ("maven", "gradle", "system")]


def _names_in(jar: Path) -> list[str]:
    try:
        with zipfile.ZipFile(jar) as archive:
            return archive.namelist()
    except (OSError, zipfile.BadZipFile) as problem:
        raise UserError(f"{jar} is not a jar that can be read: {problem}") from None
