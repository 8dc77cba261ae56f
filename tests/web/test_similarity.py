import re
from pathlib import Path

import pytest

from grader.web.fingerprints import find_passages
from grader.web.listing import read_listings
from grader.web.similarity import MAX_GROUPS, compare

Program = dict[str, str]
CLASS = Path(__file__).parents[1] / "corpus" / "chutes" / "labelled"


def solutions() -> dict[str, Program]:
    """Written apart from each other, to one handout."""
    return {
        f"student-{folder.name[-2:]}": {
            file.name: file.read_text("latin-1") for file in folder.rglob("*.java")
        }
        for folder in sorted(CLASS.glob("student-*"))[:22]
    }


def disguised(program: Program) -> Program:
    """With other names, messages, comments and layout, and the files in another order."""

    def disguise(source: str) -> str:
        source = re.sub(r'"[^"\n]*"', r'"other\\twords"', source)
        source = re.sub(r"\b(board|player|computer|i)(\w*)\b", _renamed, source)
        return source.replace(";\n", "; /* my own work */\n\n")

    return {name: disguise(source) for name, source in reversed(program.items())}


def _renamed(name: re.Match[str]) -> str:
    return name[0] if name[1] == "i" and name[2] else f"my_{name[0]}"


def prints(files, language="java"):
    return {each.fingerprint for each in find_passages(read_listings(files, language))}


def pairs_in(programs, language="java", **others):
    fingerprints = {student: prints(files, language) for student, files in programs.items()}
    return [tuple(group.students) for group in compare(fingerprints, **others).groups]


def test_independent_work_has_no_pairs() -> None:
    assert pairs_in(solutions()) == []


def test_finds_disguised_copies() -> None:
    programs = solutions()
    originals = ("student-01", "student-07", "student-18")
    programs |= {f"{student}-copy": disguised(programs[student]) for student in originals}
    assert sorted(pairs_in(programs)) == [(student, f"{student}-copy") for student in originals]


def test_starter_code_that_all_were_given_does_not_count() -> None:
    programs = solutions()
    starter = {f"Given{name}": source for name, source in programs.pop("student-01").items()}
    programs = {student: files | starter for student, files in programs.items()}
    assert pairs_in(programs | {"did-nothing": starter, "nor-this": starter}) == []


def test_finds_a_python_copy_under_a_new_docstring() -> None:
    source = Path(__file__).read_text("utf-8")
    programs = {"first": {"game.py": source}, "second": {"main.py": f'"""Mine."""\n{source}'}}
    assert pairs_in(programs, "python") == [("first", "second")]


def test_the_bar_rises_with_what_the_class_typically_shares() -> None:
    def pair(start: int, shared: int) -> dict[str, list[int]]:
        offsets = (start, start + 100 - shared)
        return {str(offset): list(range(offset, offset + 100)) for offset in offsets}

    def classmates(shared: int) -> dict[str, list[int]]:
        return {key: own for n in (1, 2, 3) for key, own in pair(1000 * n, shared).items()}

    assert [g.links[0].share for g in compare(pair(0, 60) | classmates(10)).groups] == [0.6]
    assert compare(pair(0, 60) | classmates(50)).groups == []


def test_counts_the_pairs_that_it_leaves_out() -> None:
    twins = {f"{n}{twin}": range(50 * n, 50 * n + 50) for n in range(130) for twin in "ab"}
    found = compare(twins)
    assert (len(found.groups), found.omitted) == (MAX_GROUPS, 130 - MAX_GROUPS)


@pytest.mark.parametrize("copies", [3, 8, 30, 400])
def test_a_solution_that_many_copied_is_one_group(copies):
    programs = solutions()
    copy = prints(disguised(programs["student-07"]))
    fingerprints = {student: prints(files) for student, files in programs.items()}
    ring = {f"copy-{n:03}": copy | set(range(10 * n, 10 * n + 10)) for n in range(copies)}
    (group,) = compare(fingerprints | ring).groups
    assert group.students == [*ring, "student-07"]


def test_named_starter_code_is_left_out_even_if_few_use_it():
    programs = solutions()
    starter = programs.pop("student-01")
    programs |= {f"did-nothing-{n}": starter for n in range(6)}
    assert len(pairs_in(programs)) == 1
    assert pairs_in(programs, starter=prints(starter)) == []


def test_a_copy_from_an_earlier_term_is_found_but_not_two_old_ones():
    programs = solutions()
    old = prints(programs.pop("student-02"))
    earlier = {"fall/a": prints(disguised(programs["student-03"])), "fall/b": old, "fall/c": old}
    assert pairs_in(programs, earlier=earlier) == [("fall/a", "student-03")]


def test_a_team_is_not_its_own_match_but_its_copy_is_found():
    programs = solutions()
    programs |= {f"mate-{n}": programs["student-03"] for n in range(5)}
    teams = dict.fromkeys(["student-03", *(f"mate-{n}" for n in range(5))], "team-1")
    assert pairs_in(programs, teams=teams) == []
    programs["copy"] = disguised(programs["student-03"])
    assert pairs_in(programs, teams=teams) == [("copy", "student-03")]


def test_six_renamed_copies_that_each_add_a_line_are_one_group() -> None:
    programs = {name: prints(files) for name, files in solutions().items()}
    programs |= {f"other-{n}": set(range(1000 * n, 1000 * n + 300)) for n in range(30)}
    original = solutions()["student-07"]
    for number in range(5):
        copy = disguised(original)
        added = f"{{ int mine = {number // 2} + {number // 2} * 3 - 4 / 2 % 5;"
        copy["Board.java"] = copy["Board.java"].replace("{", added, 1)
        programs[f"copy-{number}"] = prints(copy)
    assert [len(group.students) for group in compare(programs).groups] == [6]
