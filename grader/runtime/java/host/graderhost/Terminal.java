package graderhost;

import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;

/** Stands in for System.console(), IO.readln and JOptionPane's dialogs. */
public final class Terminal {
    public static Terminal console() {
        return new Terminal();
    }

    public static String readln() {
        return Hooks.run.readLine();
    }

    public static String readln(String prompt) {
        System.out.print(prompt);
        return readln();
    }

    public static void showMessageDialog(Object parent, Object message, Object... looks) {
        System.out.println(message);
    }

    public static String showInputDialog(Object first, Object... rest) {
        boolean hasParent = rest.length > 0 && !(first instanceof CharSequence);
        return readln((hasParent ? rest[0] : first) + "\n");
    }

    public static int showConfirmDialog(Object parent, Object message, Object... looks) {
        return choice(message, new Object[] {"Yes", "No", "Cancel"});
    }

    public static int showOptionDialog(Object parent, Object message, String title, int optionType,
            int messageType, Object icon, Object[] options, Object initial) {
        return options == null ? showConfirmDialog(parent, message) : choice(message, options);
    }

    /** A button is pressed by typing its label, or the start of it. Anything else closes the dialog. */
    private static int choice(Object message, Object[] labels) {
        StringBuilder prompt = new StringBuilder().append(message).append('\n');
        for (Object label : labels) prompt.append('[').append(label).append("] ");
        String typed = readln(prompt.toString());
        for (int at = 0; at < labels.length && typed != null && !typed.isEmpty(); at++) {
            if (String.valueOf(labels[at]).regionMatches(true, 0, typed, 0, typed.length())) return at;
        }
        return -1;
    }

    public String readLine() {
        return readln();
    }

    public String readLine(String format, Object... args) {
        return readln(String.format(format, args));
    }

    public Terminal printf(String format, Object... args) {
        System.out.printf(format, args);
        return this;
    }

    public Terminal format(String format, Object... args) {
        return printf(format, args);
    }

    public PrintWriter writer() {
        return new PrintWriter(System.out, true);
    }

    public Reader reader() {
        return new InputStreamReader(System.in);
    }

    public void flush() { }
}
