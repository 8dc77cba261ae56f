package graderhost;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Stand-ins for the JDK methods in Redirects. */
public final class Library {
    public static double random() {
        return Hooks.run.draw(0, "function");
    }

    /** One draw, so that the item that comes first can be steered. */
    public static void shuffle(List<?> list, Object... generator) {
        if (list.isEmpty()) return;
        // A list that is shuffled again and again must not remember the earlier draws.
        if (list.stream().allMatch(Integer.class::isInstance)) list.sort(null);
        Collections.rotate(list, -(int) (Hooks.run.draw(list.size(), "generator") * list.size()));
    }

    public static void exit(int code) {
        Hooks.run.stop("exit", code);
    }

    public static void halt(int code) {
        exit(code);
    }

    public static long nanoTime() {
        return Hooks.run.clock.poll();
    }

    public static long currentTimeMillis() {
        return nanoTime() / 1_000_000;
    }

    public static Instant now() {
        return Instant.ofEpochSecond(0, nanoTime());
    }

    public static Instant now(Clock clock) {
        return now();
    }

    public static void sleep(long millis) throws InterruptedException {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
        Hooks.run.clock.advance(millis * 1_000_000);
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        sleep(millis);
    }

    public static void sleep(Duration time) throws InterruptedException {
        unit(TimeUnit.MILLISECONDS).sleep(time.toMillis());
    }

    public record Sleeper(TimeUnit unit) {
        public void sleep(long time) throws InterruptedException {
            Library.sleep(Math.max(0, unit.toMillis(time)));
        }
    }

    public static Sleeper unit(TimeUnit unit) {
        return new Sleeper(unit);
    }

    public static String format(String format, Object... args) {
        return Screen.formatted(format, args);
    }

    public static String format(Locale locale, String format, Object... args) {
        return String.format(locale, format, args);
    }

    public static FileOutputStream standardOutput() {
        OutputStream screen = Hooks.run.screen;
        return new FileOutputStream(new FileDescriptor()) {
            @Override
            public void write(int b) throws IOException {
                screen.write(b);
            }

            @Override
            public void write(byte[] bytes) throws IOException {
                screen.write(bytes);
            }

            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                screen.write(bytes, from, length);
            }
        };
    }

    public static File probing(File file) {
        return Hooks.run.supply(file);
    }

    public static Path probing(Path path) {
        return probing(path.toFile()).toPath();
    }

    public static File reading(File file) {
        Hooks.run.record("opened", file.getPath());
        return probing(file);
    }

    public static Path reading(Path path) {
        return reading(path.toFile()).toPath();
    }

    public static String reading(String name) {
        return reading(new File(name)).getPath();
    }

    public static File scanning(File file) {
        return reading(file);
    }

    public static Path scanning(Path path) {
        return reading(path);
    }

    /** `new Scanner(String)` scans the text itself; it opens nothing. */
    public static String scanning(String text) {
        return text;
    }

    public static URL getResource(String name) {
        try {
            File file = reading(new File(name));
            return file.exists() ? file.toURI().toURL() : null;
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    public static InputStream getResourceAsStream(String name) {
        try {
            return new FileInputStream(reading(name));
        } catch (IOException missing) {
            return null;
        }
    }
}
