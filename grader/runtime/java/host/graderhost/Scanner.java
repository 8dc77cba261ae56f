package graderhost;

import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.InputMismatchException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;

/**
 * Stands in for java.util.Scanner, whose patterns take a quarter of a short-lived JVM's time.
 * A program that uses anything beyond MEMBERS gets the real one throughout.
 */
public final class Scanner implements Iterator<String>, Closeable {
    static final Set<String> MEMBERS = Set.of(
            "Scanner(java.io.InputStream)", "Scanner(java.io.File)", "Scanner(java.lang.String)",
            "hasNext()", "next()", "hasNextLine()", "nextLine()", "hasNextInt()", "nextInt()", "close()");
    private static final int END = -1;

    private final Reader source;
    private final char[] chunk = new char[1024];
    private final StringBuilder text = new StringBuilder();
    private int position;
    private boolean exhausted;
    private boolean closed;

    public Scanner(InputStream source) {
        this.source = new InputStreamReader(Objects.requireNonNull(source, "source"));
    }

    /** Unlike a stream, a file ends early where it is not valid text. */
    public Scanner(File source) throws FileNotFoundException {
        this.source = new InputStreamReader(new FileInputStream(source), Charset.defaultCharset().newDecoder());
    }

    public Scanner(String source) {
        this.source = new StringReader(source);
    }

    /** Reads no further than it must, since each read is a question to the player. */
    private int at(int index) {
        if (closed) throw new IllegalStateException("Scanner closed");
        while (index >= text.length() && !exhausted) {
            try {
                int count = source.read(chunk);
                if (count < 0) exhausted = true;
                else text.append(chunk, 0, count);
            } catch (IOException problem) {
                exhausted = true;
            }
        }
        return index < text.length() ? text.charAt(index) : END;
    }

    private int tokenStart() {
        int index = position;
        while (at(index) != END && Character.isWhitespace(at(index))) index++;
        return index;
    }

    private String tokenFrom(int start) {
        int index = start;
        while (at(index) != END && !Character.isWhitespace(at(index))) index++;
        return text.substring(start, index);
    }

    private String skipToToken() {
        position = tokenStart();
        if (at(position) == END) throw new NoSuchElementException();
        return tokenFrom(position);
    }

    @Override
    public boolean hasNext() {
        return at(tokenStart()) != END;
    }

    @Override
    public String next() {
        String token = skipToToken();
        position += token.length();
        return token;
    }

    public boolean hasNextLine() {
        return at(position) != END;
    }

    public String nextLine() {
        if (!hasNextLine()) throw new NoSuchElementException("No line found");
        int start = position, end = position, last;
        while ((last = at(end)) != END && last != '\n' && last != '\r'
                && last != 0x85 && last != 0x2028 && last != 0x2029) end++;
        position = last == END ? end : last == '\r' && at(end + 1) == '\n' ? end + 2 : end + 1;
        return text.substring(start, end);
    }

    public boolean hasNextInt() {
        String token = tokenFrom(tokenStart());
        return isShortNumber(token) || digitsIn(token) > 0 && new java.util.Scanner(token).hasNextInt();
    }

    public int nextInt() {
        String token = skipToToken();
        if (digitsIn(token) == 0) throw new InputMismatchException();
        int number = isShortNumber(token) ? Integer.parseInt(token) : new java.util.Scanner(token).nextInt();
        position += token.length();
        return number;
    }

    private static boolean isShortNumber(String token) {
        int digits = digitsIn(token);
        return digits > 0 && digits < 10 && digits == token.length() - (token.startsWith("-") ? 1 : 0);
    }

    private static int digitsIn(String token) {
        int count = 0;
        for (int i = 0; i < token.length(); i++) count += Character.isDigit(token.charAt(i)) ? 1 : 0;
        return count;
    }

    @Override
    public void close() {
        try {
            if (!closed) source.close();
        } catch (IOException ignored) {
            // So does the real one.
        }
        closed = true;
    }
}
