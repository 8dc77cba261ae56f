package graderhost;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** System.in. Like a terminal it gives one line per read, so a new Scanner loses nothing. */
final class Keyboard extends InputStream {
    /** A program that asks this often whether there is input is waiting for it. */
    private static final int PATIENT_POLLS = 100;

    private final Run run;
    private int polls;
    private byte[] line = {};
    private int at;
    private boolean closed;

    Keyboard(Run run) {
        this.run = run;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int from, int length) throws IOException {
        if (closed) throw new IOException("Stream closed");
        polls = 0;
        if (at == line.length) type();
        if (line.length == 0) return -1;
        int count = Math.min(length, line.length - at);
        System.arraycopy(line, at, into, from, count);
        at += count;
        return count;
    }

    @Override
    public int available() {
        if (at == line.length && ++polls > PATIENT_POLLS) type();
        return line.length - at;
    }

    private void type() {
        String typed = run.readLine();
        line = (typed == null ? "" : typed + "\n").getBytes(StandardCharsets.UTF_8);
        at = 0;
    }

    @Override
    public void close() {
        closed = true;
    }
}
