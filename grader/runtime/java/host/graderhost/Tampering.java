package graderhost;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** The parts of the JDK through which a program could reach the host, and forge its trace. */
final class Tampering {
    private static final Map<String, Pattern> WAYS = new LinkedHashMap<>();

    static {
        way("Unsafe", "sun.misc.Unsafe.*");
        way("method handles", "java.lang.invoke.*");
        way("native code", "java.lang.foreign.*|java.lang.(System|Runtime).load(Library)?");
        way("reflection", "java.lang.reflect.(?!Array[.]|\\w+Exception[.]).*"
                + "|java.lang.Class.(forName|newInstance|get(Declared)?(Field|Method|Constructor)s?)"
                + "|java.util.concurrent.atomic.\\w+FieldUpdater.*"
                + "|java.beans.(Statement|Expression|EventHandler|XMLDecoder|Beans|Introspector)[.].*");
        way("a class loader", "java.(lang.|net.URL|security.Secure)ClassLoader.(<init>|newInstance|\\w+Class)");
        way("the JVM's own tools", "(sun|com.sun|jdk|javax.(script|tools|management))[.].*");
    }

    private static void way(String what, String methods) {
        WAYS.put(what, Pattern.compile(methods));
    }

    /** What a call of this method or constructor amounts to, or null if it is harmless. */
    static String by(String method) {
        if (method.startsWith("java.io.") || method.startsWith("java.lang.String")) return null;
        for (Map.Entry<String, Pattern> way : WAYS.entrySet()) {
            if (way.getValue().matcher(method).matches()) return way.getKey();
        }
        return null;
    }
}
