package graderhost;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Which parts of the JDK a hooked program reaches through the host instead. */
final class Redirects {
    static final String HOOKS = "graderhost.Hooks.";
    static final String LIBRARY = "graderhost.Library.";
    static final String TIME = "graderhost.Time.";
    static final String SCANNER = "java.util.Scanner";
    private static final String DISK = "graderhost.Disk.";
    private static final String RANDOM = "graderhost.SteeredRandom";
    private static final String SCHEDULER = "graderhost.Scheduler";
    private static final String TERMINAL = "graderhost.Terminal";
    private static final String FILE = "java.io.File";
    private static final String FILES = "java.nio.file.Files";

    /** Replaced after `new` and `extends`. */
    static final Map<String, String> SUBCLASSES = Map.of(
            "java.util.Random", RANDOM,
            "java.security.SecureRandom", RANDOM + ".Secure",
            "java.util.concurrent.ScheduledThreadPoolExecutor", SCHEDULER);

    /** Replaced wherever they are named. */
    static final Map<String, String> TYPES = Map.of(
            "java.util.concurrent.ThreadLocalRandom", RANDOM,
            "java.util.SplittableRandom", RANDOM,
            SCANNER, "graderhost.Scanner",
            "java.util.Timer", "graderhost.Timer",
            "java.util.TimerTask", "graderhost.Timer.Task",
            "java.io.Console", TERMINAL);

    /** Methods whose name and receiver are replaced. */
    static final Map<String, String> METHODS = new HashMap<>();

    /** Methods that are replaced only after `::`. */
    static final Map<String, String> REFERENCES = new HashMap<>();

    /** Constructors and methods whose receiver, first argument or result goes through a hook. */
    static final Map<String, String> RECEIVERS = new HashMap<>();
    static final Map<String, String> FIRST_ARGUMENTS = new HashMap<>();
    static final Map<String, String> RESULTS = new HashMap<>();

    /** The first arguments that name a file, or a time. Other overloads take streams. */
    static final Set<String> STEERED_ARGUMENTS =
            Set.of("java.lang.String", FILE, "java.nio.file.Path", "int", "long");

    /** Their results would differ from the student's machine, or from run to run. */
    static final Pattern UNSTEERED = Pattern.compile(String.join("|",
            "javax.swing.Timer.<init>",
            "java.util.(UUID.randomUUID|ResourceBundle.getBundle|random.RandomGeneratorFactory.create)",
            "java.util.concurrent.(CompletableFuture.delayedExecutor|DelayQueue.<init>)",
            "java.(lang.Thread.(ofVirtual|startVirtualThread)|util.concurrent.Executors.newVirtual\\w+)",
            "java.lang.(ClassLoader.(getResources|getSystemResources|resources)|System.inheritedChannel)",
            "java.lang.Runtime.addShutdownHook",
            "java.nio.file.(spi.FileSystemProvider.\\w+|FileSystem.newWatchService|FileSystems.newFileSystem)",
            "java.lang.management.RuntimeMXBean.get(Uptime|StartTime)",
            "java.time.chrono.\\w+.dateNow"));

    /** May wake another thread, which does not show at once. */
    static final Pattern WAKING = Pattern.compile(
            "java.util.concurrent.(?!atomic|Concurrent|CopyOnWrite|TimeUnit|ThreadLocalRandom).*");

    static {
        sameNames("java.lang.Math", LIBRARY, "random");
        sameNames("java.lang.StrictMath", LIBRARY, "random");
        sameNames("java.lang.String", LIBRARY, "format");
        sameNames("java.util.Collections", LIBRARY, "shuffle");
        sameNames("java.lang.System", LIBRARY, "exit", "lineSeparator",
                "getProperties", "setProperties", "setProperty", "clearProperty");
        sameNames("java.lang.Runtime", LIBRARY, "exit", "halt");
        sameNames("java.lang.System", TERMINAL + ".", "console");
        sameNames("java.lang.IO", TERMINAL + ".", "readln");
        sameNames("javax.swing.JOptionPane", TERMINAL + ".",
                "showInputDialog", "showMessageDialog", "showConfirmDialog", "showOptionDialog");
        sameNames("java.util.concurrent.ThreadLocalRandom", RANDOM + ".", "current");
        sameNames("java.util.random.RandomGenerator", RANDOM + ".", "getDefault", "of");
        sameNames("java.security.SecureRandom", RANDOM + ".Secure.", "getInstance", "getInstanceStrong");
    }

    // Time. The Instrumenter gives each `now` in java.time a clock, and `new Date()` a time.
    static {
        sameNames("java.lang.System", TIME, "currentTimeMillis", "nanoTime");
        sameNames("java.lang.Thread", TIME, "sleep");
        sameNames("java.util.concurrent.locks.LockSupport", TIME, "parkNanos");
        sameNames("java.util.concurrent.Executors", SCHEDULER + ".",
                "newScheduledThreadPool", "newSingleThreadScheduledExecutor");
        through(RECEIVERS, "java.util.concurrent.TimeUnit", TIME + "unit", "sleep");
        through(FIRST_ARGUMENTS, "java.lang.Object", TIME + "waiting", "wait");
        through(RESULTS, "java.time.Clock", TIME + "steered",
                "system", "systemUTC", "systemDefaultZone", "tickMillis", "tickSeconds", "tickMinutes");
        through(RESULTS, "java.time.InstantSource", TIME + "steered", "system");
        through(RESULTS, "java.util.Calendar", TIME + "steered", "getInstance");
    }

    // Files.
    static {
        for (String finder : new String[] {"Class", "ClassLoader", "Module"}) {
            sameNames("java.lang." + finder, DISK,
                    "getResource", "getResourceAsStream", "getSystemResource", "getSystemResourceAsStream");
        }
        for (String reader : new String[] {
            "io.FileReader", "io.FileInputStream", "io.RandomAccessFile", "util.Scanner", "util.zip.ZipFile"}) {
            through(FIRST_ARGUMENTS, "java." + reader, DISK + "reading", "<init>");
        }
        for (String writer : new String[] {
            "io.FileWriter", "io.FileOutputStream", "io.PrintWriter", "io.PrintStream", "util.Formatter"}) {
            through(FIRST_ARGUMENTS, "java." + writer, DISK + "writing", "<init>");
        }
        through(RECEIVERS, "java.net.URL", DISK + "reading", "openStream", "openConnection", "getContent");
        through(RECEIVERS, FILE, DISK + "testing", "exists", "isFile", "canRead", "canWrite", "length", "lastModified");
        through(RECEIVERS, FILE, DISK + "writing", "createNewFile", "delete");
        through(RECEIVERS, FILE, DISK + "listing", "list", "listFiles", "isDirectory");
        through(RECEIVERS, "java.nio.file.Path", DISK + "real", "toRealPath");
        through(FIRST_ARGUMENTS, "java.nio.channels.FileChannel", DISK + "reading", "open");
        through(FIRST_ARGUMENTS, "java.nio.channels.AsynchronousFileChannel", DISK + "reading", "open");
        through(FIRST_ARGUMENTS, FILES, DISK + "reading", "readAllLines", "readAllBytes", "readString",
                "lines", "newBufferedReader", "newInputStream", "newByteChannel", "copy");
        through(FIRST_ARGUMENTS, FILES, DISK + "testing", "exists", "notExists", "isReadable", "isWritable",
                "isRegularFile", "size", "getLastModifiedTime", "readAttributes", "getAttribute");
        through(FIRST_ARGUMENTS, FILES, DISK + "writing", "write", "writeString", "newBufferedWriter",
                "newOutputStream", "createFile", "delete", "deleteIfExists");
        through(FIRST_ARGUMENTS, FILES, DISK + "listing",
                "list", "walk", "find", "newDirectoryStream", "walkFileTree", "isDirectory");
        for (String test : new String[] {"exists", "isFile", "canRead"}) REFERENCES.put(FILE + "." + test, DISK + test);
        for (String test : new String[] {"exists", "isRegularFile", "isReadable"}) {
            REFERENCES.put(FILES + "." + test, DISK + test);
        }
    }

    private static void sameNames(String type, String target, String... methods) {
        for (String method : methods) METHODS.put(type + "." + method, target + method);
    }

    private static void through(Map<String, String> table, String type, String hook, String... methods) {
        for (String method : methods) table.put(type + "." + method, hook + "(");
    }
}
