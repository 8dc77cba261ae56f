"""An assignment's folder for use without its solution: by students, or on Gradescope."""

import re
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from grader.assignments.solved.fixture import Fixture, fixture_bytes
from grader.assignments.solved.folder import (
    FIXTURE_FILE,
    LIBRARIES,
    SOLUTION,
    TESTS,
    files_under,
    jars_in,
    language_of,
    write_files,
)
from grader.assignments.solved.oracle import Oracle
from grader.assignments.solved.spec import SPEC_FILE, CriterionSpec, read_spec, spec_text
from grader.errors import UserError
from grader.runtime.declarations import declarations
from grader.runtime.java import junit
from grader.runtime.java.joining import has_tests
from grader.runtime.java.members import blanked, members_in
from grader.runtime.program import Runtime
from grader.runtime.sandbox import SandboxMode
from grader.settings import Settings


def packed(
    folder: Path, settings: Settings, mode: SandboxMode, for_students: bool
) -> dict[str, bytes]:
    """By path in the folder. It has the jars too, so that nobody need install them."""
    runtime = Runtime.open(replace(settings, language=language_of(folder)), mode, isolated=False)
    with closing(runtime.language):
        oracle = Oracle(folder, read_spec(folder))
        oracle.prepare(runtime)
        tests = files_under(folder / TESTS)
        criteria, fixture = oracle.criteria, oracle.fixture
        if for_students and any(each.hidden for each in criteria):
            if not (criteria := [each for each in criteria if not each.hidden]):
                raise UserError(f"Every criterion of {folder.name} is hidden. Show at least one.")
            tests = _visible_tests(oracle, criteria)
            fixture = _visible_fixture(oracle, criteria, tests, runtime)
    jars = junit.jars_for(junit.used_by(oracle.tests.values()), jars_in(folder))
    return {
        SPEC_FILE: spec_text(criteria).encode(),
        FIXTURE_FILE: fixture_bytes(fixture),
        **{f"{TESTS}/{path}": data for path, data in tests.items()},
        **{f"{LIBRARIES}/{jar.name}": jar.read_bytes() for jar in jars if tests or jars_in(folder)},
    }


def _visible_fixture(
    oracle: Oracle, criteria: Sequence[CriterionSpec], tests: Mapping[str, bytes], runtime: Runtime
) -> Fixture:
    """Recorded afresh, since the made-up cases would otherwise resemble the hidden ones."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch)
        write_files(copy / TESTS, tests)
        for name in (SOLUTION, LIBRARIES):
            write_files(copy / name, files_under(oracle.folder / name))
        visible = Oracle(copy, criteria)
        visible.prepare(runtime)
    hidden = [each for each in oracle.criteria if each.hidden]
    cases = [case for each in hidden for case in each.cases]
    calls = {c for each in hidden for c in each.calls} - {c for e in criteria for c in e.calls}
    fixture = visible.fixture
    fixture.near = [each for each in fixture.near if each.case not in cases]
    fixture.spare = [each for each in fixture.spare if each.case not in cases]
    fixture.answers = [each for each in fixture.answers if each.call not in calls]
    return fixture


def _visible_tests(oracle: Oracle, criteria: Sequence[CriterionSpec]) -> dict[str, bytes]:
    """Without the other tests, and without the members and files that only those use."""
    shown = [test for each in criteria for test in each.selected(oracle.fixture.tests)]
    kept = _files_behind({re.split("[.#]", test)[0] for test in shown}, criteria, oracle.tests)
    for path, text in kept.items():
        declared = declarations(path, text).declares
        own = [test for test in shown if re.split("[.#]", test)[0] in declared]
        # A class without tests of its own may be what others inherit theirs from.
        names = {test.partition("#")[2] for test in own or shown}
        others = (each for each in members_in(text) if each.is_a_test and each.name not in names)
        kept[path] = blanked(text, {each.span: "" for each in others})
    while unused := _unused_member(kept):
        kept[unused[0]] = blanked(kept[unused[0]], {unused[1]: ""})
    mentioned = " ".join([*kept.values(), *(call for each in criteria for call in each.calls)])
    files = files_under(oracle.folder / TESTS).items()
    data = {p: d for p, d in files if not p.endswith(".java") and Path(p).name in mentioned}
    return {path: text.encode() for path, text in kept.items()} | data


def _files_behind(
    classes: set[str], criteria: Sequence[CriterionSpec], tests: Mapping[str, str]
) -> dict[str, str]:
    """Those with these classes, those that students must build on, and all that they use."""
    calls = " ".join(call for each in criteria for call in each.calls)
    wanted, kept = classes | set(re.findall(r"\w+", calls)), dict[str, str]()
    while more := {
        path: text
        for path, text in tests.items()
        if path not in kept and (declarations(path, text).declares & wanted or _is_given(text))
    }:
        kept |= more
        wanted.update(*(declarations(*pair).uses for pair in more.items()))
    return kept


def _is_given(text: str) -> bool:
    return not has_tests(text) and bool(re.search(r"\b(interface|abstract class|enum)\b", text))


def _unused_member(tests: Mapping[str, str]) -> tuple[str, tuple[int, int]] | None:
    everything = " ".join(tests.values())
    for path, text in tests.items():
        for member in members_in(text) if "junit" in text else ():
            is_plain = not member.is_a_test and "@" not in text[slice(*member.span)]
            is_a_hook = member.name in ("setUp", "tearDown", "suite")
            if (
                is_plain
                and not is_a_hook
                and len(re.findall(rf"\b{member.name}\b", everything)) < 2
            ):
                return path, member.span
    return None
