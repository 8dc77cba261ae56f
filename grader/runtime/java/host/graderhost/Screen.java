package graderhost;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** System.out and System.err. The common prints skip PrintStream's layers, which are slow cold. */
final class Screen extends PrintStream {
    static final OutputStream BYTES = new OutputStream() {
        @Override
        public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            Hooks.run.print(bytes, from, length);
        }
    };

    private boolean closed;

    Screen() {
        super(BYTES, false, StandardCharsets.UTF_8);
    }

    @Override
    public void print(String text) {
        if (closed) return;
        byte[] bytes = String.valueOf(text).getBytes(StandardCharsets.UTF_8);
        Hooks.run.print(bytes, 0, bytes.length);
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
    public PrintStream format(String format, Object... args) {
        print(Formats.format(format, args));
        return this;
    }

    @Override
    public void close() {
        closed = true;
        super.close();
    }
}
