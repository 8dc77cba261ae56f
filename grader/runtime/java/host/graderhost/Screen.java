package graderhost;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** System.out and System.err. The common prints skip PrintStream's layers, which are slow cold. */
final class Screen extends PrintStream {
    private static final int MOST_REMEMBERED = 20_000;
    private static final Map<List<Object>, String> FORMATTED = new HashMap<>();

    private final Run run;
    private boolean closed;

    Screen(Run run) {
        super(run.screen, false, StandardCharsets.UTF_8);
        this.run = run;
    }

    static OutputStream bytesOf(Run run) {
        return new OutputStream() {
            @Override
            public void write(int b) {
                run.print(new byte[] {(byte) b}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int length) {
                run.print(bytes, from, length);
            }
        };
    }

    /** Boards format the same hundred cells again and again, and Formatter is slow. */
    static synchronized String formatted(String format, Object[] args) {
        if (args == null || FORMATTED.size() > MOST_REMEMBERED) return String.format(format, args);
        for (Object arg : args) {
            boolean plain = arg == null || arg instanceof Integer || arg instanceof Character
                    || arg instanceof String text && text.length() < 100;
            if (!plain) return String.format(format, args);
        }
        List<Object> key = new ArrayList<>(args.length + 2);
        key.add(format);
        key.add(Locale.getDefault(Locale.Category.FORMAT));
        key.addAll(Arrays.asList(args));
        String text = FORMATTED.get(key);
        if (text == null) FORMATTED.put(key, text = String.format(format, args));
        return text;
    }

    @Override
    public void print(String text) {
        if (closed) return;
        byte[] bytes = String.valueOf(text).getBytes(StandardCharsets.UTF_8);
        run.print(bytes, 0, bytes.length);
    }

    @Override
    public void print(int number) {
        print(Integer.toString(number));
    }

    @Override
    public void print(char letter) {
        print(String.valueOf(letter));
    }

    @Override
    public void println() {
        print("\n");
    }

    @Override
    public void println(String text) {
        print(text);
        println();
    }

    @Override
    public PrintStream format(String format, Object... args) {
        print(formatted(format, args));
        return this;
    }

    @Override
    public void close() {
        closed = true;
        super.close();
    }
}
