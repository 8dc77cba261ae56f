"""The host's quicker Scanner and String.format, against the JDK's own on seeded random input."""

import random
from contextlib import closing

import pytest

from grader.grading import Grader
from grader.runtime.program import Host, Program
from grader.runtime.scenario import Main, Scenario
from grader.settings import Settings

SCANNING = """import java.io.*; import java.util.*;
class T {
    public static void main(String[] args) throws Exception {
        Scanner in = args[0].equals("keyboard") ? new Scanner(System.in)
            : args[0].equals("reader") ? new Scanner(new FileReader("a"))
            : args[0].equals("file") ? new Scanner(new File("a")) : new java.util.Scanner(args[0]);
        if (args.length > 2) in.useDelimiter(args[2]);
        for (char call : args[1].toCharArray()) try {
            System.out.print(switch (call) {
                case 'w' -> in.next(); case 'l' -> in.nextLine(); case 'i' -> in.nextInt();
                case 'W' -> in.hasNext(); case 'L' -> in.hasNextLine(); case 'I' -> in.hasNextInt();
                default -> { in.close(); in = new Scanner(System.in); yield call; }
            } + "|");
            if (call == 'C') in.close();
        } catch (RuntimeException problem) { System.out.print(problem + "|"); }
        Scanner none = null; none.next();
    }
    // MORE
}"""
WORDS = ("a", "é", "7", "-3", "+4", "-", "007", "1,000", "5,12,", "2147483648", "\u0663", "1.5")
GAPS = ("", " ", " ", "\t", "\n", "\n", "\r\n", "\r", "\x85", "\u2028", "\xa0", " " * 1_020)
DELIMITERS = (
    ",",
    ",|\\n",
    "[,\\s]+",
    "\\s*,\\s*",
    ",\\s*",
    "\\D+",
    "\n",
    "\\R",
    "",
    "\\Z",
    "\\s*",
    ",\r?\n?",
)

FORMATTING = """class T {
    public static void main(String[] formats) {
        Object[] values = {-12, "text", 'c', 2.5, null, 7L};
        for (String format : formats) for (Object one : values) for (Object two : values) {
            String ours, theirs;
            try { ours = String.format(format, one, two); }
            catch (RuntimeException problem) { ours = problem.toString(); }
            try { theirs = format.formatted(one, two); }
            catch (RuntimeException problem) { theirs = problem.toString(); }
            System.out.print(ours.equals(theirs) ? "" : format + " gave " + ours);
        }
    }
}"""


@pytest.fixture(scope="module")
def run_all():
    with Grader(Settings()) as grader, closing(Host(grader.runtime)) as host:

        def run(source, scenarios, files=None):
            build = grader.runtime.language.build({"T.java": source}, ["T"])
            return Program(host, build, files).run_all(scenarios)

        yield run


def scanning(chance):
    delimiter = chance.choice([(), (chance.choice(DELIMITERS),)])
    gaps = (*GAPS, *[",", ",\n", ", ", ",,"] * 2 * len(delimiter))
    text = "".join(chance.choice(WORDS) + chance.choice(gaps) for _ in range(chance.randrange(6)))
    calls = "".join(chance.choices("wliWLIcC", weights=[9] * 6 + [1] * 2, k=8))
    steps = (Main("T", (chance.choice(["keyboard", "file", "reader", text]), calls, *delimiter)),)
    return Scenario(steps, file=text, inputs=tuple(text.split("\n")))


def test_the_scanner_reads_returns_and_throws_as_the_real_one(run_all):
    chance = random.Random(1)
    scenarios = [scanning(chance) for _ in range(1_000)]
    scenarios.append(Scenario((Main("T", ("file", "Ll")),)))
    files = {"a": "caf\xe9\n".encode("cp1252")}
    real = SCANNING.replace("// MORE", "void unused(Scanner in) { in.reset(); }")
    ours, theirs = (run_all(source, scenarios, files) for source in (SCANNING, real))
    for scenario, one, other in zip(scenarios, ours, theirs, strict=True):
        assert one == other, scenario


def test_only_a_plain_use_gets_the_hosts_scanner(run_all):
    source = """class T { public static void main(String[] args) {
        var in = new java.util.Scanner("1"); in.%s(); System.out.print(in.getClass()); } }"""
    outputs = [run_all(source % call, [Scenario((Main("T"),))]) for call in ("nextInt", "nextLong")]
    assert [trace.output.split()[1] for [trace] in outputs] == [
        "graderhost.Scanner",
        "java.util.Scanner",
    ]


def test_formats_come_out_as_the_jdks(run_all):
    chance = random.Random(1)
    pieces = [
        "%",
        "%",
        "%3",
        "%-6",
        "%-",
        "%0",
        "%s",
        "%d",
        "%n",
        "s",
        "d",
        "c",
        "n",
        "1",
        "$",
        "|",
    ]
    formats = tuple("".join(chance.choices(pieces, k=chance.randrange(5))) for _ in range(600))
    [trace] = run_all(FORMATTING, [Scenario((Main("T", formats),))])
    assert (trace.output, trace.ending.kind) == ("", "returned")
