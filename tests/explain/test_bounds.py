"""The search's work grows no faster than the program."""

import pytest

from grader.explain import add_causes
from grader.explain.edits import edit
from grader.explain.java.code import Code
from grader.explain.java.mutations import Mutator
from grader.explain.java.switching import build_switched
from tests.explain.programs import GAMEGRID, case_of


def with_methods(count):
    methods = "".join(f"int m{n}(int a) {{ return a + {n}; }}\n" for n in range(count))
    calls = "".join(f"sum = m{n}({n});\n" for n in range(count))
    return f"class A {{ int sum; void run() {{\n{calls}}}\n{methods}}}"


def with_variables(count):
    lines = "".join(f"int v{n} = sum + {n}; sum = v{n};\n" for n in range(count))
    return f"class A {{ int sum; void run() {{\n{lines}}} }}"


@pytest.mark.parametrize("program", [with_methods, with_variables])
def test_a_line_of_a_larger_program_gets_no_more_changes(program):
    def changes_to_last_call(count):
        code = Code({"A.java": program(count)})
        return len(Mutator(code, []).edits(code.files[0], {count + 1}))

    assert 0 < changes_to_last_call(800) <= 1.1 * changes_to_last_call(200)


def test_a_condition_of_a_hundred_terms_gets_no_cause_and_no_error(grader):
    terms = " || ".join(f"iUserRow == {each}" for each in range(10, 110))
    case = case_of(grader, GAMEGRID, "iUserRow == 9", terms)
    add_causes(case, most=1)
    assert case.report["score"] < 100
    assert not case.search_failed
    assert not any("cause" in each for each in case.report["criteria"])


def test_changes_that_make_a_method_too_long_for_java_are_thinned_out(grader):
    text = "class A { static int a; static boolean b = a == 0; }"
    start, terms = text.index("a == 0"), " || ".join(f"a == {each}" for each in range(1_000, 1_100))
    edits = [edit("A.java", start, start + len("a == 0"), terms)] * 100
    _, variants = build_switched(grader.runtime.language, Code({"A.java": text}).files, edits)
    assert 0 < len(variants) < len(edits)
