"""The JDK's ways to reach a file, tell the time and schedule work, each against plain `java`."""

import subprocess
from contextlib import closing
from dataclasses import replace

import pytest

from grader.grading import Grader
from grader.runtime.java.jdk import find_jdk
from grader.runtime.program import Host, Program
from grader.runtime.scenario import Main, Scenario
from grader.runtime.trace import Opened
from grader.settings import Settings

OWN, TESTS = "1,2,\r\n", "5,12,\r\n"
HANDED_IN = {"board.txt": OWN.encode(), "data/rules.txt": b"roll\n", "scores.txt": b"7\n"}

# Each of these reads NAME.
READS = [
    "new Scanner(new File(NAME)).nextLine()",
    "new Scanner(Path.of(NAME)).nextLine()",
    'new Scanner(new File(NAME), "UTF-8").useDelimiter("\\r\\n").next()',
    "new BufferedReader(new FileReader(NAME)).readLine()",
    "text(new FileInputStream(NAME))",
    'new RandomAccessFile(NAME, "r").readLine()',
    "Files.readAllLines(Paths.get(NAME))",
    "Files.readAllBytes(new File(NAME).toPath()).length",
    "Files.readString(Path.of(NAME).toAbsolutePath().normalize())",
    "Files.readString(Path.of(NAME).toRealPath())",
    "Files.lines(FileSystems.getDefault().getPath(NAME)).toList()",
    'Files.newBufferedReader(Path.of(System.getProperty("user.dir"), NAME)).readLine()',
    "text(Files.newInputStream(Path.of(NAME)))",
    "Files.newByteChannel(Path.of(NAME)).size()",
    "java.nio.channels.FileChannel.open(Path.of(NAME)).size()",
    "Files.copy(Path.of(NAME), OutputStream.nullOutputStream())",
    "text(new File(NAME).getCanonicalFile().toURI().toURL().openStream())",
    'text(new java.net.URL("file:" + NAME).openConnection().getInputStream())',
    "text(T.class.getResourceAsStream(NAME))",
    'text(new T().getClass().getResource("/" + NAME).openStream())',
    "new Scanner(new File(T.class.getResource(NAME).getFile())).next()",
    "Files.readString(Paths.get(T.class.getClassLoader().getResource(NAME).toURI()))",
    "text(ClassLoader.getSystemResourceAsStream(NAME))",
    "text(ClassLoader.getSystemResource(NAME).openStream())",
    "text(Thread.currentThread().getContextClassLoader().getResourceAsStream(NAME))",
    "text(T.class.getModule().getResourceAsStream(NAME))",
]
TESTS_OF_A_FILE = [
    "List.of(new File(NAME).exists(), new File(NAME).isFile(), new File(NAME).isDirectory())",
    "List.of(new File(NAME).canRead(), new File(NAME).length(), new File(NAME).lastModified() > 0)",
    "List.of(Files.exists(Path.of(NAME)), Files.notExists(Path.of(NAME)))",
    "List.of(Files.isReadable(Path.of(NAME)), Files.isRegularFile(Path.of(NAME)))",
    "Files.size(Path.of(NAME))",
    "Files.readAttributes(Path.of(NAME), java.nio.file.attribute.BasicFileAttributes.class).size()",
    "Stream.of(NAME).map(File::new).filter(File::exists).filter(File::isFile).toList()",
    "Stream.of(NAME).map(Path::of).filter(Files::exists).filter(Files::isReadable).toList()",
    "T.class.getResource(NAME) != null",
]
FOLDERS = [
    'new TreeSet<>(List.of(new File(".").list((in, name) -> name.endsWith(".txt"))))',
    'Files.readString(new File("data").listFiles()[0].toPath())',
    'new File("data").isDirectory() + " " + Files.isDirectory(Path.of("none"))',
    'new File("data").exists() + " " + Files.exists(Path.of("none"))',
    'Files.walk(Path.of(".")).filter(p -> p.toString().endsWith(".txt")).sorted().toList()',
    'Files.readString(Files.newDirectoryStream(Path.of(""), "b*.txt").iterator().next())',
    'Files.readString(Files.writeString(Path.of("scores.txt"), "8", StandardOpenOption.APPEND))',
    'Files.readString(Files.writeString(Path.of("data", "log"), "new"))',
    'new File("scores.txt").delete() + " " + new File("scores.txt").exists()',
]

CLOCKS = [
    "Instant.now().toEpochMilli()",
    "Instant.now(Clock.systemUTC()).toEpochMilli()",
    "Clock.systemDefaultZone().millis()",
    "Clock.offset(Clock.system(ZoneOffset.UTC), Duration.ZERO).millis()",
    "InstantSource.system().millis()",
    "LocalTime.now().atDate(LocalDate.now()).toInstant(ZoneOffset.UTC).toEpochMilli()",
    "LocalDateTime.now(ZoneOffset.UTC).toInstant(ZoneOffset.UTC).toEpochMilli()",
    'ZonedDateTime.now(ZoneId.of("Asia/Tokyo")).toInstant().toEpochMilli()',
    "OffsetDateTime.now().toInstant().toEpochMilli()",
    "new Date().getTime()",
    "Calendar.getInstance().getTimeInMillis()",
    "new GregorianCalendar().getTimeInMillis()",
    "((java.util.function.LongSupplier) System::currentTimeMillis).getAsLong()",
]

# UNIT is a few milliseconds for plain `java`, and an hour here.
SCHEDULES = [
    "Timer t = new Timer(); t.scheduleAtFixedRate(new TimerTask() { int n; public void run() {"
    "show(n); if (++n == 3) t.cancel(); } }, UNIT, UNIT);",
    "new Timer().schedule(new TimerTask() { int n; public void run() {"
    "show(n); if (++n == 3) System.exit(4); } }, 0, UNIT);",
    "new Timer(true).schedule(new TimerTask() { public void run() { show(1); } }, 99 * UNIT);",
    "var done = new CountDownLatch(3); var pool = Executors.newScheduledThreadPool(1);"
    "pool.scheduleAtFixedRate(() -> { show(done.getCount()); done.countDown(); },"
    "0, 4 * UNIT, MILLISECONDS); done.await(); pool.shutdownNow();",
    "var pool = Executors.newSingleThreadScheduledExecutor();"
    "pool.schedule(() -> show(2), 3 * UNIT, MILLISECONDS);"
    "pool.schedule(() -> show(1), UNIT, MILLISECONDS);"
    "pool.shutdown(); show(pool.awaitTermination(999 * UNIT, MILLISECONDS));",
    "var pool = new ScheduledThreadPoolExecutor(1);"
    "show(pool.schedule(() -> 7, UNIT, MILLISECONDS).get()); pool.shutdown();",
    "Thread ticker = new Thread(() -> { try { while (true) Thread.sleep(UNIT); }"
    "catch (InterruptedException e) { show(1); } }); ticker.start();"
    "Thread.sleep(3 * UNIT); ticker.interrupt(); ticker.join(); show(2);",
    "var pool = Executors.newFixedThreadPool(2);"
    "show(pool.submit(() -> { Thread.sleep(UNIT); return 5; }).get()); pool.shutdown();",
    "Object lock = new Object(); synchronized (lock) { lock.wait(UNIT); } show(1);",
    "java.util.concurrent.locks.LockSupport.parkNanos(UNIT * 1_000_000); MILLISECONDS.sleep(UNIT);",
    "show(CompletableFuture.supplyAsync(() -> 3).join());",
]
UNSTEERED = [
    "new javax.swing.Timer(500, event -> { }).start();",
    "show(UUID.randomUUID());",
    'ResourceBundle.getBundle("board");',
    "CompletableFuture.delayedExecutor(1, SECONDS);",
    "java.util.function.Supplier<LocalTime> clock = LocalTime::now;",
    "new CountDownLatch(1).await(1, HOURS);",
    "new Scanner(new FileInputStream(FileDescriptor.in)).next();",
    "show(Late.ID);",
    "Timer t = new Timer(); t.schedule(new TimerTask() { public void run() { } }, 1); for (;;) { }",
]

SNIPPETS = [
    *(f"show({each});" for each in (*READS, *TESTS_OF_A_FILE, *FOLDERS)),
    *(f"show(Math.abs({each} - System.currentTimeMillis()) < 9_000);" for each in CLOCKS),
    *SCHEDULES,
    *UNSTEERED,
]
CASES = "\n".join(f"case {number} -> {{ {each} }}" for number, each in enumerate(SNIPPETS))
SOURCE = f"""import static java.util.concurrent.TimeUnit.*;
import java.io.*; import java.nio.file.*; import java.time.*; import java.util.*;
import java.util.concurrent.*; import java.util.stream.*;
public class T {{
    static class Late {{ static final UUID ID = UUID.randomUUID(); }}
    static void show(Object value) {{ System.out.print(value.toString().strip() + ";"); }}
    static String text(InputStream in) throws Exception {{ return new String(in.readAllBytes()); }}
    public static void main(String[] args) throws Exception {{
        for (int i = 2; i < args.length; i++) {{
            try {{ run(Integer.parseInt(args[i]), args[0], Long.parseLong(args[1])); }}
            catch (IOException | NullPointerException missing) {{ show("missing"); }}
        }}
    }}
    static void run(int number, String NAME, long UNIT) throws Exception {{
        switch (number) {{ {CASES} }}
    }}
}}"""
HOUR = 3_600_000


def numbers(snippets):
    return [str(next(n for n, each in enumerate(SNIPPETS) if part in each)) for part in snippets]


def scenario(snippets, name="", **options):
    return Scenario((Main("T", (name, str(HOUR), *numbers(snippets))),), **options)


@pytest.fixture(scope="module")
def program():
    with Grader(Settings()) as grader, closing(Host(grader.runtime)) as host:
        yield Program(host, grader.runtime.language.build({"T.java": SOURCE}, ["T"]), HANDED_IN)


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    """Runs the untouched program in a folder of the student's files, with this board."""
    jdk, classes = find_jdk(), tmp_path_factory.mktemp("classes")
    (classes / "T.java").write_text(SOURCE)
    subprocess.run([jdk.javac, "-J-XX:TieredStopAtLevel=1", "T.java"], cwd=classes, check=True)

    def run(snippets, name="", board=OWN):
        folder = tmp_path_factory.mktemp("student")
        (folder / "data").mkdir()
        for path, data in {**HANDED_IN, "board.txt": board.encode()}.items():
            (folder / path).write_bytes(data)
        command = [jdk.java, "-Duser.timezone=UTC", "-cp", f"{classes}:.", "T", name, "60"]
        done = subprocess.run([*command, *numbers(snippets)], cwd=folder, capture_output=True)
        return done.stdout.decode().replace("\r\n", "\n").split(";"), done.returncode

    return run


def seen(trace):
    assert trace.ending.finished, trace.ending
    return trace.output.split(";"), trace.ending.code


@pytest.mark.parametrize("name", ["board.txt", "data/rules.txt", "games.txt"])
def test_only_the_board_is_replaced_however_a_file_is_reached(program, plain, name):
    ways = [*READS, *TESTS_OF_A_FILE]
    trace = program.run(scenario(ways, name, file=TESTS, file_name="board.txt"))
    assert seen(trace) == plain(ways, name, board=TESTS)


def test_every_way_to_read_is_noticed(program):
    for way in READS:
        trace = program.run(scenario([way], "board.txt"))
        assert trace.all(Opened)[-1] == Opened("board.txt"), way


def test_without_a_name_whichever_file_is_read_is_the_board(program, plain):
    trace = program.run(scenario(READS, "no/such.txt", file=TESTS))
    assert seen(trace) == plain(READS, "board.txt", board=TESTS)


def test_folders_can_be_listed_and_written_to(program, plain):
    together = scenario(FOLDERS, file=TESTS, file_name="board.txt")
    expected, status = plain(FOLDERS, board=TESTS)
    assert seen(program.run(together)) == (expected, status)
    for way, shown in zip(FOLDERS, expected, strict=False):
        assert seen(program.run(replace(together, steps=scenario([way]).steps)))[0][0] == shown, way


def test_every_clock_tells_the_same_time(program, plain):
    assert seen(program.run(scenario(CLOCKS))) == plain(CLOCKS)


@pytest.mark.parametrize("snippet", SCHEDULES)
def test_scheduled_work_takes_no_real_time(program, plain, snippet):
    assert seen(program.run(scenario([snippet]))) == plain([snippet])


@pytest.mark.parametrize("snippet", UNSTEERED)
def test_what_is_not_steered_is_not_judged(program, snippet):
    ending = program.run(scenario([snippet])).ending
    assert ending.kind == "unsupported"
    assert ending.location.file == "T.java"
