package graderhost;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;

/** The line protocol with the grader. Each answer starts with a token that students can't know. */
final class Channel {
    private final FileOutputStream out = new FileOutputStream(FileDescriptor.out);
    private final String token;

    Channel(Object token) {
        this.token = (String) token;
    }

    /** Says that the JVM has started, and gives the grader's lines. */
    static BufferedReader open() throws IOException {
        new Channel("").send("ready");
        return lines(System.in);
    }

    static BufferedReader lines(InputStream in) {
        return new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8), 1 << 16);
    }

    void send(CharSequence answer) throws IOException {
        out.write(("\n" + token + answer + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
