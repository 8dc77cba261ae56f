"""What every language's host must do. Each program is written in both, line for line."""

from contextlib import ExitStack, closing
from dataclasses import replace

import pytest

from grader.runtime.languages import open_language
from grader.runtime.program import Host, Program, Runtime
from grader.runtime.sandbox import choose_sandbox
from grader.runtime.scenario import Call, Main, New, Scenario
from grader.runtime.trace import (
    Changed,
    Draws,
    Enter,
    Leave,
    Opened,
    Output,
    Read,
    Result,
    Seeded,
    Tested,
    Wrote,
)
from grader.settings import Limits, Settings

PLAY = Scenario((Main("Game"),))
JAVA = (
    "import java.io.*; import java.nio.file.*; import java.util.*; public class Game {{ "
    "static void show(Object value) {{ System.out.print(value); }} "
    "static String read(String n) throws IOException {{ return Files.readString(Path.of(n)); }} "
    "public static void main(String[] args) throws Exception {{ {}\n}}\n{} }}"
)
PYTHON = (
    "import os, random, sys, time; from functools import partial; "
    "show = partial(print, end=''); read = lambda name: open(name, newline='').read()\n{}"
)


@pytest.fixture(scope="module", params=["java", "python"])
def runtime(request):
    sandbox = choose_sandbox("default")
    with closing(open_language(Settings(language=request.param), sandbox)) as language:
        yield Runtime(language, sandbox, Limits(steps=50_000, output_chars=50_000, seconds=600))


@pytest.fixture
def build(runtime):
    """The text of each starts on line 2."""
    with ExitStack() as hosts:

        def built(java, python, members="", files=None, isolated=False):
            if runtime.language.version.startswith("JDK"):
                sources = {"Game.java": JAVA.format("\n" + java, members)}
            else:
                sources = {"game.py": PYTHON.format(python)}
            host = hosts.enter_context(closing(Host(replace(runtime, isolated=isolated))))
            return Program(host, runtime.language.build(sources, ["Game"]), files)

        yield built


def test_draws_are_scripted_then_filled_then_run_out(build):
    program = build(
        "while (true) show(new Random().nextInt(10));", "while True: show(random.randrange(10))"
    )
    trace = program.run(replace(PLAY, draws=(0.15,), fill=0.95, max_draws=3))
    assert (trace.output, trace.ending.kind) == ("199", "out-of-draws")
    assert trace.all(Draws) == [Draws(10, 1, "generator")] * 3
    streams = [replace(PLAY, max_draws=20, seed=seed) for seed in (1, 2)]
    first, other, again = program.run_all([*streams, replace(streams[0], answer="")])
    assert first.output == again.output != other.output


def test_seeds_are_recorded_and_bad_arguments_rejected(build):
    program = build(
        "new Random(); new Random(7);\nnew Random().nextInt(0);",
        "random.seed(); random.Random(7)\nrandom.randint(6, 1)",
    )
    trace = program.run(PLAY)
    assert (trace.events, trace.ending.kind) == ((Seeded("7"),), "crash")
    assert trace.ending.location.line == 3


@pytest.mark.parametrize("isolated", [False, True])
def test_input_comes_a_line_at_a_time_and_nothing_runs_after_an_exit(build, isolated):
    java = """show("? "); show(new Scanner(System.in).nextLine());
        show(new BufferedReader(new InputStreamReader(System.in)).readLine());
        try {
            System.exit(Integer.parseInt(System.console().readLine()));
        } catch (Throwable any) { show("caught"); } finally { show("finally"); }"""
    python = """show(input("? "))
show(sys.stdin.readline().strip())
try:
    sys.exit(int(input()))
except BaseException: show("caught")
finally: show("finally")"""
    program = build(java, python, isolated=isolated)
    trace = program.run(replace(PLAY, inputs=("é", "b"), answer="4"))
    assert trace.transcript == "? é\néb\nb4\n"
    assert (trace.ending.kind, trace.ending.code, trace.ending.location.line) == ("exit", 4, 5)
    first, second, _ = (each.site for each in trace.all(Read))
    assert first != second
    replied = program.run(replace(PLAY, inputs=("a",), replies=((first, "yes"),)))
    assert (replied.output, replied.ending.kind) == ("? yesa", "out-of-input")


def test_a_temporary_file_that_is_moved_counts_as_written(build):
    java = """Path draft = Files.createTempFile("draft", ".txt");
        Files.writeString(draft, "done");
        Files.move(draft, Path.of("report.txt"));"""
    python = """with open("draft.txt", "w") as draft: draft.write("done")
os.replace("draft.txt", "report.txt")"""
    trace = build(java, python).run(replace(PLAY, gives_files=True))
    assert [(each.name, each.text) for each in trace.all(Wrote)] == [("report.txt", "done")]


@pytest.mark.parametrize("isolated", [False, True])
def test_the_input_may_end(build, isolated):
    java = """Scanner in = new Scanner(System.in);
        while (in.hasNextLine()) show(in.nextLine() + ";");
        show(System.in.read() < 0 && System.console().readLine() == null ? "end" : "more");"""
    python = """for line in sys.stdin: show(line.strip() + ";")
show(sys.stdin.read() or "end")"""
    scenario = replace(PLAY, inputs=("a", "", "b"), ends_input=True)
    trace = build(java, python, isolated=isolated).run(scenario)
    assert (trace.output, trace.ending.finished) == ("a;;b;end", True)


@pytest.mark.parametrize(
    ("java", "python", "kind", "detail"),
    [
        ("while (true) { }", "while bool(1): pass", "endless", ""),
        (
            "while (true) try { Thread.sleep(1000); } catch (Throwable t) { }",
            "while True: time.sleep(1)",
            "endless",
            "",
        ),
        ('while (true) show("x".repeat(500));', "while True: show('x' * 500)", "flood", ""),
        ("main(args);", "(f := lambda: f())()", "crash", "endless recursion"),
        ("long[] all = new long[900_000_000];", "all = [0] * 900_000_000", "crash", "MemoryError"),
        (
            "class K { static Object a; } for (;;) K.a = new Object[] {K.a, new int[9999]};",
            "kept = []; [kept.append([0] * 99_999) for _ in iter(int, 1)]",
            "crash",
            "emory",
        ),
        ("new javax.swing.JFrame();", "import tkinter; tkinter.Tk()", "unsupported", ""),
        ("for (long i = 0; i < 1e12; i++) { }", "for _ in range(10**12): pass", "returned", ""),
        (
            "new java.util.concurrent.CountDownLatch(1).await();",
            "import threading; threading.Event().wait()",
            "timeout",
            "nothing can wake them",
        ),
        (
            "Thread main = Thread.currentThread(), other = new Thread(() -> "
            "{ try { main.join(); } catch (Exception e) { } }); other.start(); other.join();",
            "import threading as t; lock = t.Lock(); lock.acquire(); "
            "other = t.Thread(target=lambda: lock.acquire()); other.start(); other.join()",
            "timeout",
            "nothing can wake them",
        ),
    ],
)
def test_a_runaway_ends_with_its_cause_and_the_next_scenario_runs(
    build, java, python, kind, detail
):
    program = build(
        f"if (args.length > 0) {{ {java} }} else show(1);",
        f"if sys.argv[1:]:\n    {python}\nelse: show(1)",
    )
    runaway, after = program.run_all([Scenario((Main("Game", ("go",)),)), PLAY])
    assert runaway.ending.kind == kind
    assert detail in runaway.ending.detail
    assert (after.output, after.ending.kind) == ("1", "returned")


def test_endless_recursion_points_at_the_call(build):
    java = "again(); } static void other() { } static void again() {\nother();\nagain();"
    python = "def again():\n    (lambda: 0)()\n    again()\nagain()"
    assert build(java, python).run(PLAY).ending.location.line == 4


def test_the_program_ends_with_its_last_thread(build):
    program = build(
        "new Timer().schedule(new TimerTask() { public void run() { show(1); } }, 200);",
        "import threading; threading.Timer(0.2, lambda: show(1)).start()",
    )
    trace = program.run(PLAY)
    assert (trace.output, trace.ending.kind) == ("1", "returned")


def test_time_is_virtual_and_quick_seeds_repeat(build):
    java = """long start = System.currentTimeMillis();
        Thread.sleep(3_600_000);
        while (System.currentTimeMillis() < start + 3_660_000) { }
        show((System.currentTimeMillis() - start) / 60_000 + " " + java.time.Year.now());
        new Random().nextInt(6);
        for (int i = 0; i < 2; i++) new Random(System.currentTimeMillis()).nextInt(6);"""
    python = """import datetime; start = time.time()
time.sleep(3600)
while time.time() < start + 3660: pass
show(int(time.time() - start) // 60, datetime.datetime.now().year)
random.randrange(6)
for _ in range(2): random.Random(int(time.time() * 1000)).randrange(6)"""
    trace = build(java, python).run(PLAY)
    assert trace.output == "61 2023"
    assert len(set(trace.all(Seeded))) == 1 < len(trace.all(Seeded))


HANDED_IN = {"board.txt": b"own", "old/board.txt": b"old", "data/Rules.txt": b"rules\r\n"}
FILE_JAVA = """for (String name : args) {
    show(new File(name).exists() ? "+" : "-");
    try { show(read(name)); } catch (IOException missing) { } }"""
FILE_PYTHON = """for name in sys.argv[1:]:
    show("+" if os.path.exists(name) else "-")
    try: show(read(name))
    except OSError: pass"""


def test_files_are_found_by_any_path_and_only_the_named_one_is_replaced(build):
    program = build(FILE_JAVA, FILE_PYTHON, files=HANDED_IN)
    names = ("/no/board.txt", "src/old/board.txt", "C:\\work\\rules.txt", "games.txt")
    asking = Scenario((Main("Game", names),))
    assert program.run(asking).output == "+own+old+rules\n-"
    assert program.run(replace(asking, file="new")).output == "+new" * 4
    trace = program.run(replace(asking, file="new", file_name="board.txt"))
    assert trace.output == "+new+new+rules\n-"
    assert trace.all(Tested) == [Tested(name) for name in names]
    assert trace.all(Opened) == [Opened(name, name != "games.txt") for name in names]


def test_a_file_too_large_to_hand_over_is_not_called_missing(build):
    program = build(FILE_JAVA, FILE_PYTHON, files={**HANDED_IN, "words": bytes(2**22)})
    small, large = program.run_all(Scenario((Main("Game", (n,)),)) for n in ("board.txt", "words"))
    assert (small.output, large.ending.kind) == ("+own", "unsupported")


def test_nothing_carries_over_between_scenarios(build):
    java = """show(++runs + " " + new TreeSet<>(List.of(new File(".").list())).first() + " ");
        for (String name : List.of("/home/me/a.log", "board.txt")) {
            try (Writer log = new FileWriter(name, true)) { log.write("!"); }
            show(read(name)); }"""
    python = """random.runs = getattr(random, "runs", 0) + 1
show(random.runs, min(os.listdir()), "")
for name in ("/home/me/a.log", "board.txt"):
    with open(name, "a") as log: log.write("!")
    show(read(name))"""
    program = build(java, python, "static int runs;", HANDED_IN)
    traces = program.run_all(replace(PLAY, seed=seed) for seed in (1, 2))
    assert [trace.output for trace in traces] == ["1 board.txt !own!"] * 2


def test_the_working_folder_is_the_same_text_in_every_run(build):
    texts = ('show(new File("a").getAbsolutePath());', 'show(os.path.abspath("a"))')
    assert len({build(*texts).run(PLAY).output for _ in range(2)}) == 1


def test_handled_exceptions_are_kept_with_the_line_that_threw(build):
    java = """for (String word : List.of("x", "y")) try {
        Integer.parseInt(word);
        } catch (RuntimeException ignored) { }"""
    python = """for word in "xy":
    try: int(word)
    except ValueError: pass"""
    trace = build(java, python).run(PLAY)
    [handled] = trace.handled
    assert (trace.ending.kind, handled.kind, handled.location.line) == ("returned", "crash", 3)
    assert handled.detail.startswith(("NumberFormatException", "ValueError"))


PIECE_JAVA = """Piece one = new Piece(), two = new Piece();
    one.move(new Random().nextInt(6));
    two.move(9);
    one.move(0); new Scanner(System.in).nextLine(); System.exit(0); }
    static class Piece {
        int square; int[][] grid = {{0, 1}};
        Piece move(int roll) {
            if (roll > 8)
                square = 20;
            else if (roll > 0)
                square += roll;
            System.out.print("é😀");
            System.out.println(square);
            return this; }"""
PIECE_PYTHON = """def main():
    one = Piece(); two = Piece(); one.move(random.randrange(6))
    two.move(9)
    one.move(0); input(); sys.exit(0)
class Piece:
    def __init__(self): self.square = 0; self.grid = [[0, 1]]
    def move(self, roll):
        if roll > 8:
            self.square = 20
        elif roll > 0:
            self.square += roll
        print("é😀", end="")
        print(self.square)
        return self
main()"""


def test_objects_are_made_watched_and_observed_without_playing(build):
    steps = (New("Piece"), Call("Piece", "move", (3,)))
    observe = ("Piece.square", "Piece.grid")
    scenario = Scenario(steps, watch=("Piece.move",), observe=observe)
    assert build(PIECE_JAVA, PIECE_PYTHON).run(scenario).events[-6:] == (
        Enter("Piece.move", [3]),
        Output("é😀3\n"),
        Changed({"Piece.square": 3}),
        Leave("Piece.move"),
        Result({"square": 3, "grid": [[0, 1]]}),
        Changed({"Piece.grid": [[0, 1]]}),
    )


@pytest.mark.parametrize("isolated", [False, True])
def test_lines_say_what_drew_called_printed_wrote_and_ran(build, isolated):
    program = build(PIECE_JAVA, PIECE_PYTHON, isolated=isolated)
    scenario = replace(PLAY, fill=0.5, answer="", watch=("Piece.move",), observe=("Piece.square",))
    trace, lines = program.run(scenario), program.lines(scenario, writes=True)

    def indexes(kind):
        return [index for index, event in enumerate(trace.events) if isinstance(event, kind)]

    enters, leaves = indexes(Enter), indexes(Leave)
    made = [*indexes(Draws), *enters, *indexes(Read), len(trace.events)]
    assert [lines.of(index).line for index in made] == [3, 3, 4, 5, 5, 5]
    assert trace.output == "é😀3\né😀20\né😀3\n"
    assert [lines.printed(offset).line for offset in range(3, 10)] == [14, 13, 13, 14, 14, 14, 13]
    assert lines.printed(len(trace.output)) is None
    assert [lines.wrote("Piece.square", index).line for index in leaves] == [12, 10, 12]
    assert lines.wrote("Piece.nothing", leaves[-1]) is None
    assert [each.line for each in lines.ran(enters[1], leaves[1])][-5:] == [9, 10, 13, 14, 15]
    assert {each.line for each in lines.ran()} >= {3, 4, 5, 9, 10, 11, 12}
    assert 12 not in {each.line for each in lines.ran(enters[1])}


def test_an_endless_loop_is_traced_without_a_wrong_write(build):
    java = "Piece p = new Piece(); while (true)\np.move(); } static class Piece { int square;"
    python = "class Piece:\n    square = 0\n    def move(self): self.square += 1\n"
    program = build(java + "\nvoid move() { square++; }", python + "p = Piece()\nwhile 1: p.move()")
    scenario = replace(PLAY, observe=("Piece.square",))
    lines = program.lines(scenario, writes=True)
    assert program.run(scenario).ending.kind == "endless"
    assert 4 in [each.line for each in lines.ran()]
    assert getattr(lines.wrote("Piece.square", 9), "line", 4) == 4


@pytest.mark.parametrize(
    ("java", "python", "what"),
    [
        ('Game.class.getDeclaredField("x");', "sys._getframe(1)", "reflection"),
        ('Class.forName("x");', "getattr(sys, 'mod' + 'ules')", "reflection"),
        ("java.lang.reflect.Field f = null; f.set(f, f);", "input.__self__", "reflection"),
        ("java.lang.invoke.MethodHandles.lookup();", "from sys import modules", ""),
        ("((sun.misc.Unsafe) null).getInt(0);", "import gc", ""),
        ("new ClassLoader() { };", "exec('1')", ""),
        ('System.loadLibrary("x");', "from ctypes import CDLL", "native code"),
        ("class C { native void f(); }", "import ctypes.util", "native code"),
    ],
)
def test_what_could_forge_a_trace_is_found(build, java, python, what):
    [(found, location)] = build(java, python).outline.tampering
    assert location.line == 2
    assert what in found


def test_ordinary_code_is_not_tampering(build):
    java = """enum Side { UP } Runnable lambda = () -> show(Side.valueOf("UP").getDeclaringClass());
        Game.class.getClassLoader().getResource("a"); show(new Game().getClass().getSimpleName());
        List.of(1).forEach(System.out::println); java.lang.reflect.Array.getLength(args);"""
    python = """import enum, importlib.resources, re; re.compile("a"); getattr(sys, "argv")
class Side(enum.Enum):
    def __repr__(self): return f"{self.__class__.__name__} {vars(self)} {self.__dict__}"
sorted([1], key=lambda n: n)"""
    assert build(java, python).outline.tampering == ()
