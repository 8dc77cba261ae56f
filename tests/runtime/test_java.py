"""What the Java runtime does beyond test_conformance.py, on a real JDK."""

import subprocess
from contextlib import ExitStack, closing

import pytest

from grader.grading import Grader
from grader.runtime.java.jdk import find_jdk
from grader.runtime.language import BuildError
from grader.runtime.program import Host, Program
from grader.runtime.scenario import EVERYTHING, Call, Main, New, Scenario
from grader.runtime.trace import Changed, Draws, Enter, Result, Seeded
from grader.settings import Settings

IMPORTS = "import java.util.*; import java.io.*; import java.nio.file.*; import java.security.*;"
MAIN = (Main("T"),)


def source(body, members=""):
    main = f"public static void main(String[] args) throws Exception {{\n{body}\n}}"
    return f"{IMPORTS} public class T {{ {members} {main} }}"


@pytest.fixture(scope="module")
def grader():
    with Grader(Settings()) as made:
        yield made


@pytest.fixture
def build(grader):
    with ExitStack() as hosts:

        def built(sources, wanted=("T",)):
            files = {"T.java": sources} if isinstance(sources, str) else sources
            host = hosts.enter_context(closing(Host(grader.runtime)))
            return Program(host, grader.runtime.language.build(files, wanted))

        yield built


def test_every_random_source_is_steered(build):
    dice = [
        "(int) (Math.random() * 6)",
        "(int) (random() * 6)",
        "new Random().nextInt(6)",
        "new Random(42).nextInt(10, 16) - 10",
        "(int) (new SecureRandom().nextDouble() * 6)",
        "SecureRandom.getInstanceStrong().nextInt(6)",
        "java.util.concurrent.ThreadLocalRandom.current().nextInt(6)",
        "new SplittableRandom().nextInt(6)",
        "java.util.random.RandomGenerator.getDefault().nextInt(6)",
        "new Random().ints(1, 0, 6).sum()",
        "(int) new Random().nextDouble(6)",
        "(int) (new Random().nextFloat() * 6)",
        "new Loaded().roll()",
        "(int) (((java.util.function.DoubleSupplier) Math::random).getAsDouble() * 6)",
        "shuffled()",
    ]
    members = """
        static class Loaded extends Random { int roll() { return super.nextInt(6); } }
        static int shuffled() {
            List<Integer> faces = Arrays.asList(0, 1, 2, 3, 4, 5);
            Collections.shuffle(faces);
            return faces.get(0);
        }"""
    body = "".join(f"System.out.print({each});" for each in dice)
    program = build("import static java.lang.Math.random;" + source(body, members))
    for face in (0, 4):
        trace = program.run(Scenario(MAIN, fill=(face + 0.5) / 6))
        assert trace.output == str(face) * len(dice)
    assert trace.all(Seeded) == [Seeded("42")]
    assert trace.all(Draws)[0] == Draws(0, 1, "function")


SAME_EITHER_WAY = [
    "new Random().nextInt(0);",
    "Random none = null; none.nextInt(3);",
    "try { System.exit(3); } finally { System.out.print('x'); }",
    "int i = 0; int[] a = {i++, i++, --i}; i += i++ + a[1]; "
    "System.out.print(i + Arrays.toString(a));",
    "outer: for (int i = 0; i < 3; i++) do { if (i == 1) "
    "continue outer; System.out.print(i); } while (false);",
    "final int k = 2; switch (args.length + 2) { case k -> "
    "System.out.printf(\"%3d|%-3s|%n\", k, 'c'); default -> {} }",
    'System.out.print(new Point(1, 2).moved() + " " + Side.valueOf("UP") + new Child(4).size);',
    'System.out.print("a"); System.out.close(); System.out.print("b");',
    "new Scanner(System.in).close(); new Scanner(System.in).nextLine();",
    "Runnable r = () -> { int n = 1; n++; System.out.print(n); }; "
    "Thread t = new Thread(r); t.start();",
    'new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8").print("raw");',
    "class Odd extends Exception { public String toString() { System.out.print(1); return null; } }"
    "try { throw new Odd(); } catch (Odd odd) { System.out.print(2); }",
    'class Own extends File { Own() { super("a"); } boolean is() { return super.exists(); } }'
    'Scanner[][] all = {{new Scanner("7")}}; System.out.print(new Own().is() + all[0][0].next());',
    "int i = 0, a[] = {1}; if (i > 0); else for (; i < 2; i++); final var k = i;"
    "do; while (i++ < 6); switch (k) { case 1: int z; case 2: { z = 1; } default: }"
    "System.out.print(i);",
    'try (Writer w = new FileWriter("log.txt")) { w.write("kept"); } '
    'System.out.print(Files.readString(Path.of("log.txt")));',
]


def test_hooked_and_untouched_programs_end_alike(build, tmp_path):
    members = """
        enum Side { UP }
        record Point(int x, int y) { Point { x++; } Point moved() { return new Point(x, y + 1); } }
        static class Parent { final int size; Parent(int size) { this.size = size; } void no() {} }
        static class Child extends Parent { Child(int size) { super(size * 2); } }"""
    branches = "".join(
        f'if (args[0].equals("{n}")) {{ {each.replace("args.length", "0")} }}'
        for n, each in enumerate(SAME_EITHER_WAY)
    )
    text, jdk = source(branches, members), find_jdk()
    (tmp_path / "T.java").write_text(text)
    subprocess.run([jdk.javac, "T.java"], cwd=tmp_path, check=True)
    program = build(text)
    for number, snippet in enumerate(SAME_EITHER_WAY):
        command = [jdk.java, "-cp", ".", "T", str(number)]
        real = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, input="line\n")
        trace = program.run(Scenario((Main("T", (str(number),)),), answer="line"))
        assert (trace.output, trace.ending.code) == (real.stdout, real.returncode), snippet
        if trace.ending.kind == "crash":
            assert trace.ending.detail.partition(":")[0] in real.stderr
            assert f"(T.java:{trace.ending.location.line})" in real.stderr


def test_an_endless_thread_ends_the_scenario(build):
    program = build(source("new Thread(() -> { while (true) { } }).start();"))
    assert program.run(Scenario(MAIN)).ending.kind == "endless"


def test_a_program_that_polls_for_input_gets_it(build):
    body = "while (System.in.available() == 0) Thread.sleep(9); System.out.print(System.in.read());"
    assert build(source(body)).run(Scenario(MAIN, inputs=("A",))).output == "65"


def test_strings_compared_as_objects_are_found(build):
    body = 'boolean same = args[0] == null || args == args || args[0].equals("a");\n'
    outline = build(source(body + 'same = args[0].trim() != "a";')).outline
    assert [str(each) for each in outline.text_compared_by_identity] == ["T.java:3"]


def test_only_the_classic_main_runs_before_java_25(build):
    mains = {
        "T": "public static void main(String... args)",
        "Bare": "public static void main()",
        "Hidden": "static void main(String[] args)",
        "Instance": "public void main(String[] args)",
    }
    outline = build("".join(f"class {name} {{ {mains[name]} {{}} }}" for name in mains)).outline
    assert [each.main_needs_java_25 for each in outline.classes] == [False, True, True, True]


def test_the_jvms_settings_do_not_carry_over(build):
    body = """
        System.out.print(System.getProperty("mark"));
        System.out.printf(" %,d", 1000);
        System.setProperty("mark", "set");
        Locale.setDefault(Locale.GERMANY);
        System.setOut(null);"""
    traces = build(source(body)).run_all(Scenario(MAIN, seed=n) for n in (1, 2))
    assert [trace.output for trace in traces] == ["null 1,000"] * 2


def test_calls_and_variables_are_observed(build):
    members = """
        private int total; private int[] pair = {0, 0};
        private int add(int n) { int[][] table = {{n}}; pair[1] = n; return total += n; }"""
    steps = (New("T"), Call("T", "add", (3,)), Call("T", "add", (4,)))
    trace = build(source("", members)).run(Scenario(steps, watch=("T.add",), observe=EVERYTHING))
    assert [each.args for each in trace.all(Enter)] == [[3], [4]]
    assert [each.value for each in trace.all(Result)] == [{"total": 0, "pair": [0, 0]}, 3, 7]
    last = {name: value for each in trace.all(Changed) for name, value in each.values.items()}
    assert (last["T.total"], last["T.pair[1]"], last["T.add:table"]) == (7, 4, [[4]])


def test_a_constant_is_changed_in_a_copy(build):
    program = build(source("System.out.print(SIZE * 2);", "/* 😀 */ static final int SIZE = 20;"))
    with program.with_constant(program.outline.find("T").field("SIZE"), 100) as copy:
        assert copy.run(Scenario(MAIN)).output == "200"
    assert program.run(Scenario(MAIN)).output == "40"


def test_the_hooks_are_not_on_a_students_class_path(build):
    with pytest.raises(BuildError, match="graderhost does not exist") as failure:
        build(source("graderhost.Hooks.step();"))
    assert str(failure.value.diagnostics[0].location) == "T.java:2"


def test_compact_source_files_run_or_name_the_version(build):
    sources = {"Game-1.java": 'void main() { IO.println("Hi " + IO.readln("Name? ")); }'}
    if find_jdk().feature < 25:
        with pytest.raises(BuildError, match="needs Java 25"):
            build(sources)
    else:
        traces = build(sources).run_all(Scenario((Main("Game"),), inputs=(n,)) for n in "ab")
        assert [trace.output for trace in traces] == ["Name? Hi a\n", "Name? Hi b\n"]


def test_a_source_that_exhausts_the_compiler_fails_alone(build):
    doubling = "".join(f"static final String S{n + 1} = S{n} + S{n};" for n in range(32))
    with pytest.raises(BuildError):
        build(source("", f'static final String S0 = "xxxxxxxx"; {doubling}'))
    assert build(source("System.out.print(1);")).run(Scenario(MAIN)).output == "1"


def test_the_courses_java_release_limits_the_language():
    sources = {"T.java": source('var text = "new"; System.out.print(text.strip());')}
    with Grader(Settings(java_release=8)) as old, pytest.raises(BuildError, match="cannot find"):
        old.runtime.language.build(sources, ["T"])
    with Grader(Settings(java_release=11)) as newer:
        for _ in range(2):
            assert newer.runtime.language.build(sources, ["T"]).outline.find("T").runnable


@pytest.mark.parametrize("package", ["", "package lab;"])
def test_the_compiler_keeps_nothing_of_the_program_before(build, package):
    earlier = "class Node { } class Random { static int nextInt(int n) { return 7; } }"
    for later in ("new Node();", "new lab.Node();"):
        build(package + source("") + earlier)
        with pytest.raises(BuildError):
            build(package + source(later))
    build(package + source("") + earlier)
    program = build(package + source("System.out.print(new Random().nextInt(6));"))
    main = Main(program.outline.classes[0].name)
    assert program.run(Scenario((main,), draws=(0.5,))).output == "3"


def test_a_package_is_gone_with_its_program(build):
    build("package lab;" + source(""))
    with pytest.raises(BuildError, match="package lab does not exist"):
        build("import lab.*;" + source(""))


@pytest.mark.parametrize(
    "leaving",
    [
        "System.out.close();",
        "synchronized (System.out) { System.exit(0); }",
        "while (true) System.out.print(new char[1000]);",
        """Thread t = new Thread(() -> { synchronized (System.out) {
            try { Thread.sleep(9000); } catch (InterruptedException e) { } } });
        t.start(); Thread.sleep(10); System.exit(0);""",
    ],
)
def test_a_scenario_leaves_the_next_one_a_working_screen(build, leaving):
    program = build(source(f"if (args.length > 0) {{ {leaving} }} else System.out.print(1.5);"))
    program.run(Scenario((Main("T", ("leave",)),)))
    trace = program.run(Scenario(MAIN))
    assert (trace.output, trace.ending.kind) == ("1.5", "returned")


def test_a_letter_that_is_written_a_byte_at_a_time_is_one_letter(build):
    body = 'for (byte b : "\u00e9\u2603".getBytes("UTF-8")) System.out.write(b);'
    assert build(source(body)).run(Scenario(MAIN)).output == "\u00e9\u2603"


@pytest.mark.parametrize("guess", ["1", "2", "not Java"])
def test_a_guess_at_the_sources_never_changes_the_build(grader, build, guess):
    # More than a pipe holds, both ways.
    padding = " ".join(f'String s{n} = "{n}{"x" * 900}";' for n in range(100))
    grader.runtime.language.prepare({"T.java": source(f"System.out.print({guess});", padding)})
    assert build(source("System.out.print(1);", padding)).run(Scenario(MAIN)).output == "1"


def test_printf_prints_what_stands_before_a_bad_argument(build):
    trace = build(source('System.out.printf("Roll: %d", "x");')).run(Scenario(MAIN))
    assert (trace.output, trace.ending.kind) == ("Roll: ", "crash")


def test_a_printed_stack_is_the_jdks_own(build):
    body = 'try { new Scanner("x").nextInt(); } catch (Exception e) { e.printStackTrace(); }'
    printed = build(source(body)).run(Scenario(MAIN)).output
    assert "java.util.Scanner.nextInt" in printed and printed.endswith("at T.main(T.java:2)\n")
    assert "graderhost" not in printed


def test_a_class_inside_another_is_made_and_called(build):
    inner = "class Board { int n; Board(int start) { n = start; } int next() { return ++n; } }"
    trace = build(source("", inner)).run(Scenario((New("Board", (4,)), Call("Board", "next"))))
    assert [each.value for each in trace.all(Result)] == [{"n": 4}, 5]
