"""What the search reads from Java's text, and the edits that it offers. Nothing is compiled."""

import pytest

from grader.explain.edits import Splice, spliced
from grader.explain.java.braces import brace_edits
from grader.explain.java.code import Code
from grader.explain.java.mutations import Mutator, modifier_edits
from grader.explain.java.plain_words import in_plain_words
from grader.explain.java.slips import quote_edits, token_edits, typography_edits
from grader.explain.java.spelling import is_plain_slip, near
from grader.explain.java.syntax import Head, JavaFile, names_set_in, respelt, texts_of
from grader.explain.java.twins import Twins, opposites
from grader.runtime.language import Diagnostic
from grader.runtime.trace import Location

RACE = """\
class Race {
    private int player;
    private int computer;
    static int goal = 100;

    void move(int roll) {
        int bonus = 2;
        if (player + roll <= goal) {
            player = player + roll;
        }
        if (computer + roll <= goal) {
            computer = computer + roll;
        }
    }

    static void show(String name) {
        System.out.println("Café: " + name); // goal = 5
    }
}
"""
FILE = JavaFile("Race.java", RACE)


def results(file, edits):
    """The text after each edit, the likeliest first."""
    ranked = sorted(edits, key=lambda edit: edit.rarity)
    return [spliced(file.text, edit.splices) for edit in ranked]


def slipped(right, wrong):
    """The file, and the offset of the slip."""
    assert RACE.count(right) == 1
    return JavaFile("Race.java", RACE.replace(right, wrong)), RACE.index(right)


def test_tokens_keep_strings_and_operators_whole_and_drop_comments():
    assert texts_of('a += "b // c"; /* d */ e++ // f') == ("a", "+=", '"b // c"', ";", "e", "++")


def test_respelling_keeps_spacing_and_comments():
    assert respelt("a  < b /* a */", ["x", "<=", "y"]) == "x  <= y /* a */"


def test_names_that_are_set_are_told_from_those_that_are_compared():
    assert names_set_in("a = 1; b[i] += 2; c++; if (d == e) {}") == {"a", "b", "c"}


def test_offsets_stay_true_after_a_letter_outside_ascii():
    assert FILE.source(FILE.around(RACE.rindex("name"), "identifier")) == "name"
    assert FILE.line_of(RACE.rindex("name")) == 17


@pytest.mark.parametrize(("text", "is_quoted"), [("Café", True), ("= 5", True), ("bonus", False)])
def test_what_is_in_a_string_or_comment(text, is_quoted):
    assert FILE.is_quoted(RACE.index(text)) == is_quoted


def test_a_slip_further_down_does_not_count_against_an_edit():
    file = JavaFile("Race.java", RACE.replace("= 2;", "= 2").replace("name);", "name"))
    end = file.text.index("= 2") + 3
    head = Head(file, end)
    assert head.damage([Splice(end, end, ";")]) == 0
    assert head.damage([Splice(end, end, ")")]) > 0


@pytest.mark.parametrize(
    ("place", "names"),
    [
        ("int bonus", {"player", "computer", "goal", "roll"}),
        ("player = ", {"player", "computer", "goal", "roll", "bonus"}),
        ("System", {"goal", "name"}),
    ],
)
def test_the_variables_in_scope(place, names):
    code, offset = Code({"Race.java": RACE}), RACE.index(place)
    [file] = code.files
    assert set(code.scope(file, file.around(offset, "block"), offset)) == names


def test_the_nearest_spellings():
    assert near("pirntln", ["print", "println", "printf", "exit"])[0] == "println"
    assert near("total", ["Total", "totals", "count"]) == ["Total", "totals"]


@pytest.mark.parametrize(
    ("one", "two", "is_slip"),
    [("scoer", "score", True), ("num1", "num2", False), ("x", "y", False)],
)
def test_short_and_numbered_names_are_no_slips_for_each_other(one, two, is_slip):
    assert is_plain_slip(one, two) == is_slip


def test_twins_are_names_that_are_used_alike():
    twins = Twins([FILE])
    assert twins.are("player", "computer")
    assert not twins.are("player", "goal")
    assert twins.confirm(texts_of("player = player + roll;"))
    assert not twins.confirm(texts_of("player = player - roll;"))
    assert set(opposites("MAX_row")) == {"MIN_row", "MAX_col", "MAX_column"}


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("player + roll;\n        }", "player + roll;"),
        ("player + roll <= goal) {", "player + roll <= goal)"),
        ("int roll) {", "int roll) {{"),
    ],
)
def test_the_indentation_shows_which_brace_is_wrong(right, wrong):
    file, _ = slipped(right, wrong)
    assert results(file, brace_edits(file, len(file.text) - 1))[0] == RACE


def test_a_missing_semicolon_is_the_first_thing_tried():
    file, offset = slipped("bonus = 2;", "bonus = 2")
    assert results(file, token_edits(file, offset + len("bonus = "), file.words))[0] == RACE


def test_quotes_are_straightened_and_closed():
    file, _ = slipped('"Café: "', "\u201cCafé: \u201d")
    assert RACE in results(file, typography_edits(file))
    file, offset = slipped('"Café: "', '"Café: ')
    assert RACE in results(file, quote_edits(file, offset))


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("player + roll <= goal", "player + roll < goal"),
        ("computer = computer + roll", "computer = player + roll"),
        ("player = player + roll", "player = player - roll"),
    ],
)
def test_a_small_fault_is_undone_by_an_edit_of_its_line(right, wrong):
    file, offset = slipped(right, wrong)
    code = Code({file.path: file.text})
    edits = Mutator(code, []).edits(code.files[0], [file.line_of(offset)])
    assert RACE in results(file, edits)[:5]


def test_a_members_modifiers_are_varied():
    assert RACE.replace("private int player", "public int player") in results(
        FILE, modifier_edits(FILE, 2)
    )


def test_an_error_is_put_in_plain_words_only_if_it_is_known():
    place = Location("src/Race.java", 7)
    known = Diagnostic("cannot find symbol\n  symbol:   variable rol", location=place)
    assert in_plain_words(known).startswith("Line 7 of Race.java uses `rol`, but no variable")
    assert in_plain_words(Diagnostic("something new", location=place)) is None
