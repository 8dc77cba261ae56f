import pytest

from grader.explain.java.syntax import JavaFile
from grader.explain.repairs import repairs
from grader.runtime.language import BuildError

PROGRAM = """\
import java.io.File;
import java.util.Scanner;

public class Tally {
    private int total = 0;

    /* Adds up
     * a file. */
    public void read(String name) throws java.io.FileNotFoundException {
        Scanner in = new Scanner(new File(name));
        int[] seen = new int[10];
        while (in.hasNextInt()) {
            int next = in.nextInt(); // One number.
            if (next == 0) {
                System.out.println("Zero, after " + total + " in all");
            } else if (next >= seen.length) {
                return;
            }
            total += twice(next);
        }
        System.out.println(total);
    }

    private int twice(int number) {
        return number * 2;
    }
}
"""
TWICE = "    private int twice(int number) {\n        return number * 2;\n    }\n"


def repairs_of(grader, sources):
    def errors_in(sources):
        try:
            grader.runtime.language.build(sources, ["Tally"])
        except BuildError as failure:
            return failure.diagnostics
        return ()

    assert errors_in(sources)
    return repairs(sources, errors_in)


def first_repair(grader, text, **others):
    found = repairs_of(grader, {"Tally.java": text, **others})
    return next((each for each in found if not each.is_guess), None)


def changed(*pairs):
    text = PROGRAM
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def words(text):
    return sorted(token.text for token in JavaFile("", text).tokens)


@pytest.mark.parametrize(
    ("edits", "said"),
    [
        (("total = 0;", "total = 0"), ["`;` is missing on line 5"]),
        (("import java.util.Scanner;\n", ""), ["`Scanner` needs an import"]),
        (("return;\n            }", "return;"), ["`}` is missing after line 17"]),
        (("hasNextInt()) {", "hasNextInt())"), ["`{` is missing at the end of line 12"]),
        (('" in all"', "\u201c in all\u201d"), ["line 15 came from a word processor"]),
        (('after "', "after "), ['`"` is missing on line 15']),
        (("while", "While"), ["`While` on line 12 should be `while`"]),
        (("System", "system"), ["`system` should be `System`"]),
        (("next == 0", "next = 0"), ["`=` on line 14 should be `==`"]),
        (("next >=", "next =>"), ["`=>` on line 16 should be `>=`"]),
        (("seen.length", "seen.length()"), ["takes no `()`"]),
        (("else if", "else"), ["`if` is missing on line 16"]),
        (("return number", "number"), ["`return` is missing on line 25"]),
        (("int[] seen", "private int[] seen"), ["line 11 is inside a method"]),
        (("(next == 0) {", "(next == 0); {"), ["`;` on line 14 cuts off"]),
        (("int number) {", "int number); {"), ["`;` on line 24"]),
        (("// One", "/ One"), ["line 13 must start with `//`"]),
        (("a file. */", "a file."), ["line 8 needs a `*/`"]),
        (("import java.io.File;", "Project 3, part 1\nimport java.io.File;"), ["Line 1 is not"]),
        ((" throws java.io.FileNotFoundException", ""), ["must be caught, or declared"]),
        ((TWICE + "}\n", "}\n" + TWICE), ["line 25 on is outside its class"]),
        (
            (
                TWICE,
                "",
                "        int[] seen",
                TWICE + "        int[] seen",
                "total = 0",
                "total == 0",
            ),
            ["`==` on line 5 should be `=`", "line 11 is inside another method"],
        ),
        (
            ("import java.io.File;\n", "", TWICE, "import java.io.File;\n" + TWICE + "}\n"),
            ["line 23 belongs at the top", "`}` too many"],
        ),
        (
            ("import java.util.Scanner;\n", "", "twice(next)", "twcie(next)", "[10];", "[10]"),
            ["`;` is missing on line 10", "needs an import", "`twcie` on line 18"],
        ),
    ],
)
def test_a_beginners_error_is_named_and_undone(grader, edits, said):
    repair = first_repair(grader, changed(*edits))
    assert words(repair.sources["Tally.java"]) == words(PROGRAM)
    assert len(repair.mistakes) == len(said), repair.mistakes
    for phrase in said:
        assert phrase in "\n".join(repair.mistakes)


def test_a_variable_is_moved_out_of_the_block_that_hides_it(grader):
    repair = first_repair(grader, changed("println(total)", "println(next)"))
    assert "        int next = 0;\n        while" in repair.sources["Tally.java"]
    assert "println(next)" in repair.sources["Tally.java"]


def test_an_indented_branch_gets_its_braces(grader):
    text = changed("(next == 0) {", "(next == 0)\n                total++;", "} else if", "else if")
    assert "so they need `{` and `}`" in first_repair(grader, text).mistakes[0]


def test_a_file_joins_the_package_of_the_others(grader):
    helper = {"Helper.java": "package game;\npublic class Helper { static int one = 1; }\n"}
    repair = first_repair(grader, changed("* 2", "* Helper.one"), **helper)
    assert repair.sources["Tally.java"].startswith("package game;\n")


@pytest.mark.parametrize(
    "edits",
    [(TWICE, ""), ("total += twice(next);", "total += scoreboard.lookUp(next);")],
)
def test_code_is_not_dropped_or_invented_to_make_it_compile(grader, edits):
    assert first_repair(grader, changed(*edits)) is None
