package graderhost;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Random;

/** Stand-ins for the JDK's shortcuts to randomness, its exits and its formatting. */
public final class Library {
    private static Properties pristine;

    public static double random() {
        return Hooks.run.draw(0, "function");
    }

    /** One draw, so that the item that comes first can be steered. */
    public static void shuffle(List<?> list, Object... generator) {
        if (Hooks.run.isOfTheCourse) {
            Collections.shuffle(list, generator.length > 0 && generator[0] instanceof Random given ? given : new SteeredRandom());
            return;
        }
        if (list.isEmpty()) return;
        // A list that is shuffled again and again must not remember the earlier draws.
        if (Dump.areIntegers(list.toArray())) list.sort(null);
        Collections.rotate(list, -(int) (Hooks.run.draw(list.size(), "generator") * list.size()));
    }

    public static void exit(int code) {
        Hooks.run.stop("exit", code);
    }

    public static void halt(int code) {
        exit(code);
    }

    /** Copying them is slow, so it waits until a program reaches for them. */
    public static Properties getProperties() {
        if (pristine == null) pristine = (Properties) System.getProperties().clone();
        return System.getProperties();
    }

    public static void setProperties(Properties properties) {
        getProperties();
        System.setProperties(properties);
    }

    public static String setProperty(String key, String value) {
        return (String) getProperties().setProperty(key, value);
    }

    public static String clearProperty(String key) {
        return (String) getProperties().remove(key);
    }

    static void restoreProperties() {
        if (pristine != null) System.setProperties(pristine);
        pristine = null;
    }

    public static String lineSeparator() {
        return Hooks.run.folder.lineSeparator();
    }

    public static String format(String format, Object... args) {
        return Formats.format(format, args);
    }

    public static String format(Locale locale, String format, Object... args) {
        return String.format(locale, format, args);
    }

    public static FileOutputStream standardOutput() {
        OutputStream screen = Screen.BYTES;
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
}
