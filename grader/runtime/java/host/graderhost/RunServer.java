package graderhost;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TimeZone;

/** Runs one student's scenarios, each on a thread of its own, and resets the JVM between them. */
public final class RunServer {
    private static final int MOST_PARKED_THREADS = 200;

    Program program;
    final Map<String, Integer> limits;

    private final Thread serverThread = Thread.currentThread();
    private final Properties properties = (Properties) System.getProperties().clone();
    private final Channel channel;
    private final File file;
    /** The real standard input of an isolated run, or null. */
    private final BufferedReader terminal;
    private String fileText;
    private int parked;

    private RunServer(Map<String, Object> opening, BufferedReader terminal) {
        this.terminal = terminal;
        channel = new Channel(opening.get("token"));
        file = new File((String) opening.get("file"));
        limits = Json.cast(opening.get("limits"));
        program = new Program(Json.cast(opening.get("program")));
    }

    public static void main(String[] args) throws IOException {
        boolean isolated = args.length > 0;
        BufferedReader stdin = Channel.lines(System.in);
        BufferedReader requests = isolated ? Channel.lines(new FileInputStream(args[0])) : stdin;
        RunServer server = new RunServer(Json.parse(requests.readLine()), isolated ? stdin : null);
        for (String batch; (batch = requests.readLine()) != null; ) {
            if (batch.startsWith("{")) {
                server.program = new Program(Json.cast(Json.<Map<String, Object>>parse(batch).get("program")));
                continue;
            }
            for (Map<String, Object> scenario : Json.<List<Map<String, Object>>>parse(batch)) {
                int status = server.play(scenario);
                if (isolated) System.exit(status);
            }
        }
        Runtime.getRuntime().halt(0);
    }

    private int play(Map<String, Object> scenario) throws IOException {
        ThreadGroup group = new ThreadGroup("program");
        Run run = new Run(this, group, scenario);
        Hooks.run = run;
        Hooks.traced = run.lines != null;
        System.setIn(new Keyboard(run));
        System.setOut(new Screen(run));
        System.setErr(new Screen(run));
        run.start();
        await(run, group);
        Thread.interrupted();
        parked += run.parked;
        boolean spent = run.damagedVm || parked > MOST_PARKED_THREADS || group.activeCount() > run.parked;
        reset();
        Map<String, Object> answer = new HashMap<>(
                Map.of("events", run.events, "ending", run.ending, "handled", run.handled, "spent", spent));
        if (run.lines != null) answer.put("lines", run.lines.result());
        channel.send(Json.write(new StringBuilder(), answer));
        run.events.clear();
        return (Integer) run.ending[1];
    }

    /** As in a real JVM, the program is over when its last non-daemon thread is. */
    private static void await(Run run, ThreadGroup group) {
        while (run.ending == null) {
            Thread running = run.isAlive() ? run : firstNonDaemon(group);
            if (running == null) run.end("returned", 0, "", null);
            else if (run.runaway && running.getState() == Thread.State.WAITING) run.end("endless", 0, "", null);
            else try {
                running.join(50);
            } catch (InterruptedException stopped) {
                continue;
            }
        }
    }

    private static Thread firstNonDaemon(ThreadGroup group) {
        Thread[] threads = new Thread[group.activeCount() + 1];
        for (int i = 0, count = group.enumerate(threads); i < count; i++) {
            if (!threads[i].isDaemon()) return threads[i];
        }
        return null;
    }

    void wake() {
        serverThread.interrupt();
    }

    private void reset() {
        Locale.setDefault(Locale.US);
        System.setProperties((Properties) properties.clone());
        TimeZone.setDefault(null);
        empty(new File("."));
    }

    private static void empty(File folder) {
        File[] children = folder.listFiles();
        for (File child : children == null ? new File[0] : children) {
            if (!child.delete()) empty(child);
            child.delete();
        }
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

    File fileWith(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (text.equals(fileText) && file.length() == bytes.length && file.exists()) return file;
        // Rewriting in place makes ext4 flush the file to disk.
        file.delete();
        try (FileOutputStream out = new FileOutputStream(file)) {
            out.write(bytes);
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
        fileText = text;
        return file;
    }
}
