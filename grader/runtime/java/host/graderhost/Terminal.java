package graderhost;

import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;

/** Stands in for System.console(), IO.readln and JOptionPane's two text dialogs. */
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
