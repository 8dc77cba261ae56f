"""Puts a course's calls and tests beside a student's sources, so that they compile as one.

All of them move into one package, which makes the student's own choice of packages harmless.
Course code that does not compile with this program is replaced by an exit, member by member, so
that only the cases which reach it fail. Every line keeps its number.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from grader.errors import UserError
from grader.runtime.declarations import declarations
from grader.runtime.language import UNBUILT_STATUS, CourseCode, Diagnostic, Unbuilt

COURSE_FOLDER = "(course)/"

_PACKAGE = re.compile(r"^[ \t]*package\s+([\w.]+)\s*;", re.M)
_JUNIT = re.compile(r"^\s*import\s+(?:static\s+)?(?:org\.)?junit\.", re.M)
_HAS_TESTS = re.compile(r"@(?:[\w.]*Test(?:Factory)?|RunWith)\b|\bextends\s+TestCase\b")
_NOT_CODE = r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"'


def packages_of(texts: Iterable[str]) -> list[str]:
    return sorted({name for text in texts for name in _PACKAGE.findall(text)})


def has_tests(text: str) -> bool:
    return bool(_JUNIT.search(text) and _HAS_TESTS.search(text))


def types_of(sources: Mapping[str, str]) -> set[str]:
    return {name for path, text in sources.items() for name in declarations(path, text).declares}


class Joint:
    def __init__(self, sources: Mapping[str, str], course: CourseCode, code: Mapping[str, str]):
        """`code` has the course's tests, and its calls as a class."""
        given = types_of(code)
        self.own = {
            path: text
            for path, text in sources.items()
            if not has_tests(text) and not declarations(path, text).declares <= given
        }
        """Without the student's tests, and their copies of the course's files."""
        self.unbuilt: list[Unbuilt] = []
        self._untouched = {COURSE_FOLDER + path: text for path, text in code.items()}
        used = {word for path, text in code.items() for word in declarations(path, text).uses}
        clashing = types_of(self.own).intersection(used).difference(course.names)
        renamed = {path: _renamed(text, clashing) for path, text in self.own.items()}
        self.sources = _in_one_package({**renamed, **self._untouched}, course)

    def in_own_files(self, errors: Sequence[Diagnostic]) -> list[Diagnostic]:
        """With the offsets that they have in the files as they were handed in."""
        found = []
        for error in errors:
            if not (place := error.location):
                found.append(error)
            elif place.file in self.own:
                column = error.offset - self.sources[place.file].rfind("\n", 0, error.offset) - 1
                before = self.own[place.file].split("\n")[: place.line - 1]
                found.append(replace(error, offset=sum(map(len, before)) + len(before) + column))
        return found

    def give_up(self, errors: Sequence[Diagnostic]) -> bool:
        """On the course's members that have these errors. False if that changes nothing."""
        from grader.runtime.java.members import blanked, member_at

        changes: dict[str, dict[tuple[int, int], str]] = {}
        texts = dict(self.sources)
        for error in errors:
            assert error.location
            path, number = error.location.file, error.location.line
            line = self._untouched[path].split("\n")[number - 1].strip()
            if error.syntax:
                name = PurePosixPath(path).name
                raise UserError(f"In {name}, `{line}` does not compile: {error.message}")
            member = member_at(texts[path], error.offset)
            if member is None or member.span in changes.setdefault(path, {}):
                continue
            exit = f"{{ java.lang.System.exit({UNBUILT_STATUS + len(self.unbuilt)}); throw null; }}"
            changes[path][member.span] = exit if member.is_a_body else ""
            self.unbuilt.append(self._root_of(Unbuilt(member.name, line, error.message)))
        self.sources |= {path: blanked(texts[path], spans) for path, spans in changes.items()}
        return self.sources != texts

    def _root_of(self, unbuilt: Unbuilt) -> Unbuilt:
        """A member may lack only another of the course's, which was given up before."""
        lacking = re.search(r"symbol:\s+\w+ (\w+)", unbuilt.message)
        roots = (each for each in self.unbuilt if lacking and each.member == lacking[1])
        return replace(next(roots, unbuilt), member=unbuilt.member)


def _renamed(text: str, names: set[str]) -> str:
    """A student's own `Test` or `Assert` must never stand for JUnit's."""
    if not names:
        return text
    pattern = re.compile(rf"{_NOT_CODE}|\b({'|'.join(names)})\b", re.S)
    return pattern.sub(lambda match: f"{match[1]}_" if match[1] else match[0], text)


def _in_one_package(sources: Mapping[str, str], course: CourseCode) -> dict[str, str]:
    if not (old := sorted({*course.packages, *packages_of(sources.values())}, reverse=True)):
        return dict(sources)
    packages = "|".join(map(re.escape, old))
    types = "|".join(sorted({*types_of(sources), *course.names}))
    # Nothing can be imported from a class that has no package.
    from_a_class = re.compile(rf"\bimport\s+(?:static\s+)?(?:{packages})\.(?:{types})\.")
    needs_one = any(map(from_a_class.search, sources.values()))
    new = course.packages[0] if course.packages else "course" if needs_one else ""
    needless = re.compile(rf"{_PACKAGE.pattern}|\bimport\s+(?:{packages})\.(?:\w+|\*) *;", re.M)
    prefix = re.compile(rf"(?<![\w.])(?:{packages})\.(?=(?:{types})\b)")
    head, dotted = (f"package {new};", f"{new}.") if new else ("", "")
    return {
        path: head + prefix.sub(dotted, needless.sub(lambda old: "\n" * old[0].count("\n"), text))
        for path, text in sources.items()
    }
