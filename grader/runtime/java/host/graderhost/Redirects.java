package graderhost;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Which parts of the JDK a hooked program reaches through the host instead. */
final class Redirects {
    static final String HOOKS = "graderhost.Hooks.";
    static final String LIBRARY = "graderhost.Library.";
    private static final String RANDOM = "graderhost.SteeredRandom";
    private static final String TERMINAL = "graderhost.Terminal";

    /** Replaced after `new` and `extends`. */
    static final Map<String, String> SUBCLASSES = Map.of(
            "java.util.Random", RANDOM,
            "java.security.SecureRandom", RANDOM + ".Secure");

    /** Final classes, replaced wherever they are named. */
    static final Map<String, String> TYPES = Map.of(
            "java.util.concurrent.ThreadLocalRandom", RANDOM,
            "java.util.SplittableRandom", RANDOM,
            "java.io.Console", TERMINAL);

    /** Methods whose name and receiver are replaced. */
    static final Map<String, String> METHODS = new HashMap<>();

    /** Methods whose receiver goes through a Library method first. */
    static final Map<String, String> RECEIVERS = new HashMap<>();

    /** Constructors and methods whose first argument goes through a Library method first. */
    static final Map<String, String> FIRST_ARGUMENTS = new HashMap<>();

    static final Set<String> FILE_NAMES =
            Set.of("java.lang.String", "java.io.File", "java.nio.file.Path");

    static {
        sameNames("java.lang.Math", LIBRARY, "random");
        sameNames("java.lang.StrictMath", LIBRARY, "random");
        sameNames("java.lang.String", LIBRARY, "format");
        sameNames("java.util.Collections", LIBRARY, "shuffle");
        sameNames("java.lang.System", LIBRARY, "exit", "currentTimeMillis", "nanoTime");
        sameNames("java.lang.System", TERMINAL + ".", "console");
        sameNames("java.lang.Runtime", LIBRARY, "exit", "halt");
        sameNames("java.lang.Thread", LIBRARY, "sleep");
        sameNames("java.time.Instant", LIBRARY, "now");
        sameNames("java.lang.Class", LIBRARY, "getResource", "getResourceAsStream");
        sameNames("java.lang.ClassLoader", LIBRARY, "getResource", "getResourceAsStream");
        sameNames("java.lang.IO", TERMINAL + ".", "readln");
        sameNames("javax.swing.JOptionPane", TERMINAL + ".", "showInputDialog", "showMessageDialog");
        sameNames("java.util.concurrent.ThreadLocalRandom", RANDOM + ".", "current");
        sameNames("java.util.random.RandomGenerator", RANDOM + ".", "getDefault", "of");
        sameNames("java.security.SecureRandom", RANDOM + ".Secure.", "getInstance", "getInstanceStrong");
        through(RECEIVERS, "java.util.concurrent.TimeUnit", "unit", "sleep");
        through(RECEIVERS, "java.io.File", "probing", "exists", "isFile", "canRead", "length");
        for (String reader : new String[] {"FileReader", "FileInputStream", "RandomAccessFile"}) {
            through(FIRST_ARGUMENTS, "java.io." + reader, "reading", "<init>");
        }
        through(FIRST_ARGUMENTS, "java.util.Scanner", "scanning", "<init>");
        through(FIRST_ARGUMENTS, "java.nio.file.Files", "reading",
                "readAllLines", "readAllBytes", "readString", "lines", "newBufferedReader", "newInputStream");
        through(FIRST_ARGUMENTS, "java.nio.file.Files", "probing",
                "exists", "notExists", "isReadable", "isRegularFile", "size");
    }

    private static void sameNames(String type, String target, String... methods) {
        for (String method : methods) METHODS.put(type + "." + method, target + method);
    }

    private static void through(Map<String, String> table, String type, String hook, String... methods) {
        for (String method : methods) table.put(type + "." + method, LIBRARY + hook + "(");
    }
}
