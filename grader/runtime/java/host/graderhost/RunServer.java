package graderhost;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;

/** Runs one student's scenarios, each on a thread of its own, and resets the JVM between them. */
public final class RunServer {
    private static final int MOST_PARKED_THREADS = 200;
    private static final int MOST_OPENED_FILES = 600;

    Program program;
    /** What was handed in besides the sources, in Base64 by path. Null if it is too large. */
    Map<String, String> files;
    final File file;
    final int room;
    final Map<String, Integer> limits;

    private final Thread serverThread = Thread.currentThread();
    private final Map<String, Object> scenario = new HashMap<>();
    private final Channel channel;
    /** The real standard input of an isolated run, or null. */
    private final BufferedReader terminal;
    private int parked;

    private RunServer(Map<String, Object> opening, BufferedReader terminal) {
        this.terminal = terminal;
        channel = new Channel(opening.get("token"));
        file = new File((String) opening.get("file"));
        limits = Json.cast(opening.get("limits"));
        room = (Integer) opening.get("room");
        load(opening);
    }

    private void load(Map<String, Object> opening) {
        program = new Program(Json.cast(opening.get("program")));
        files = Json.cast(opening.get("files"));
    }

    public static void main(String[] args) throws IOException {
        boolean isolated = args.length > 0;
        BufferedReader stdin = Channel.open();
        BufferedReader requests = isolated ? Channel.lines(new FileInputStream(args[0])) : stdin;
        RunServer server = new RunServer(Json.parse(requests.readLine()), isolated ? stdin : null);
        for (String batch; (batch = requests.readLine()) != null; ) {
            if (batch.startsWith("{")) {
                server.load(Json.parse(batch));
                continue;
            }
            for (Map<String, Object> changes : Json.<List<Map<String, Object>>>parse(batch)) {
                server.scenario.putAll(changes);
                int status = server.play();
                if (isolated) System.exit(status);
            }
        }
        Runtime.getRuntime().halt(0);
    }

    private int play() throws IOException {
        ThreadGroup group = Threads.newGroup();
        Run run = new Run(this, group, scenario);
        Hooks.run = run;
        Hooks.traced = run.lines != null;
        System.setIn(new Keyboard(run));
        Screen.install();
        System.setProperty("line.separator", run.folder.lineSeparator());
        run.start();
        while (run.ending == null) {
            try {
                run.threads.watch();
            } catch (OutOfMemoryError filledByTheProgram) {
                // While its own thread lives, that is about to meet the same error, and report its line.
                if (!run.isAlive()) throw filledByTheProgram;
            }
        }
        Thread.interrupted();
        int idle = run.parked + run.threads.asleep();
        if (idle > run.parked) Screen.discard();
        parked += idle * (run.isOfTheCourse ? Run.MORE_FOR_THE_COURSE : 1); // Its stack is so much larger.
        boolean spent = run.damagedVm || group.activeCount() > idle
                || parked > MOST_PARKED_THREADS || Folder.opened > MOST_OPENED_FILES;
        reset();
        channel.send(run.answer(spent));
        return (Integer) run.ending[1];
    }

    void wake() {
        serverThread.interrupt();
    }

    private void reset() {
        Locale.setDefault(Locale.US);
        Library.restoreProperties();
        TimeZone.setDefault(null);
        Folder.empty(new File("."));
    }

    /** In an isolated run the line really comes through the terminal. */
    String typed(String line) {
        if (terminal == null) return line;
        try {
            channel.send(Json.write(new StringBuilder("?"), line));
            return terminal.readLine();
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }
}
