package graderhost;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** System.out and System.err. The common prints skip PrintStream's layers, which are slow cold. */
final class Screen extends PrintStream {
    static final OutputStream BYTES = new OutputStream() {
        @Override
        public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            Hooks.run.print(Hooks.run.printedBytes.text(bytes, from, length));
        }
    };

    /** Turns written bytes into text, though a letter may come in several writes. */
    static final class Bytes {
        private ByteBuffer rest = ByteBuffer.allocate(0);

        synchronized String text(byte[] bytes, int from, int length) {
            rest = ByteBuffer.allocate(rest.remaining() + length).put(rest).put(bytes, from, length).flip();
            CharBuffer text = CharBuffer.allocate(rest.remaining());
            StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE).decode(rest, text, false);
            return text.flip().toString();
        }
    }

    /** Their buffers are slow to make, so they serve one scenario after another. */
    private static Screen out;
    private static Screen err;
    private static volatile boolean usable;

    private boolean closed;

    private Screen() {
        super(BYTES, false, StandardCharsets.UTF_8);
    }

    static void install() {
        if (!usable) {
            out = new Screen();
            err = new Screen();
            usable = true;
        }
        System.setOut(out);
        System.setErr(err);
    }

    static boolean isHeld() {
        return Thread.holdsLock(out) || Thread.holdsLock(err);
    }

    /** For when one is closed, or a thread that will never run again may hold its lock. */
    static void discard() {
        usable = false;
    }

    @Override
    public void print(String text) {
        if (!closed) Hooks.run.print(text == null ? "null" : text);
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
        print(String.valueOf(text).concat("\n"));
    }

    @Override
    public void print(Object value) {
        print(String.valueOf(value));
    }

    @Override
    public void println(Object value) {
        println(String.valueOf(value));
    }

    @Override
    public void println(int number) {
        println(Integer.toString(number));
    }

    @Override
    public PrintStream format(String format, Object... args) {
        String text = Formats.plain(format, args);
        // The JDK prints what stands before a bad argument, and only then throws.
        if (text == null) return super.format(Locale.getDefault(Locale.Category.FORMAT), format, args);
        print(text);
        return this;
    }

    @Override
    public void close() {
        closed = true;
        discard();
        super.close();
    }
}
