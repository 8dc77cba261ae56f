package graderhost;

import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.InputMismatchException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Stands in for java.util.Scanner, whose patterns take a quarter of a short-lived JVM's time.
 * A program that uses anything beyond MEMBERS gets the real one throughout.
 */
public final class Scanner implements Iterator<String>, Closeable {
    static final Set<String> MEMBERS = Set.of(
            "Scanner(java.io.InputStream)", "Scanner(java.io.File)", "Scanner(java.lang.String)",
            "Scanner(java.lang.Readable)", "useDelimiter(java.lang.String)",
            "hasNext()", "next()", "hasNextLine()", "nextLine()", "hasNextInt()", "nextInt()", "close()");
    private static final int END = -1;

    private final Readable source;
    private final char[] chunk = new char[1024];
    private final StringBuilder text = new StringBuilder();
    /** Null for white space. */
    private Matcher delimiter;
    private int position;
    private int tokenStart;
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

    public Scanner(Readable source) {
        this.source = Objects.requireNonNull(source, "source");
    }

    public Scanner useDelimiter(String pattern) {
        delimiter = Pattern.compile(pattern).matcher(text).useTransparentBounds(true).useAnchoringBounds(false);
        return this;
    }

    /** Reads no further than it must, since each read is a question to the player. */
    private int at(int index) {
        if (closed) throw new IllegalStateException("Scanner closed");
        while (index >= text.length() && !exhausted) {
            try {
                int count = source.read(CharBuffer.wrap(chunk));
                if (count < 0) exhausted = true;
                else text.append(chunk, 0, count);
            } catch (IOException problem) {
                exhausted = true;
            }
        }
        return index < text.length() ? text.charAt(index) : END;
    }

    private int afterSpaces() {
        int index = position;
        while (at(index) != END && Character.isWhitespace(at(index))) index++;
        return index;
    }

    /** Only one is skipped, so two in a row have an empty token between them. */
    private int afterDelimiter(int index) {
        at(index);
        while (delimiter.region(index, text.length()).lookingAt()) {
            if (!delimiter.hitEnd() || exhausted) return delimiter.end();
            at(text.length());
        }
        return index;
    }

    /** The next token, which `tokenStart` then locates. */
    private String token() {
        if (delimiter == null) {
            int end = tokenStart = afterSpaces();
            while (at(end) != END && !Character.isWhitespace(at(end))) end++;
            return text.substring(tokenStart, end);
        }
        for (; ; at(text.length())) {
            delimiter.region(tokenStart = afterDelimiter(position), text.length());
            boolean found = delimiter.find() && (delimiter.end() > tokenStart || delimiter.find());
            if (found && (exhausted || !delimiter.requireEnd())) return text.substring(tokenStart, delimiter.start());
            if (exhausted) return text.substring(tokenStart);
        }
    }

    private String skipToToken() {
        String token = token();
        position = tokenStart;
        if (at(position) == END) throw new NoSuchElementException();
        return token;
    }

    @Override
    public boolean hasNext() {
        if (delimiter == null) return at(afterSpaces()) != END;
        int index = afterDelimiter(position);
        // As the real one does, it skips another delimiter after each read.
        while (index == text.length() && at(index) != END) index = afterDelimiter(index);
        return index < text.length();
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
        String token = token();
        return isShortNumber(token) || mayBeNumber(token) && new java.util.Scanner(token).hasNextInt();
    }

    public int nextInt() {
        String token = skipToToken();
        if (!mayBeNumber(token)) throw new InputMismatchException();
        int number = isShortNumber(token) ? Integer.parseInt(token) : new java.util.Scanner(token).nextInt();
        position += token.length();
        return number;
    }

    private static boolean mayBeNumber(String token) {
        for (int i = 0; i < token.length(); i++) if (Character.isWhitespace(token.charAt(i))) return false;
        return digitsIn(token) > 0;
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
            if (!closed && source instanceof Closeable closeable) closeable.close();
        } catch (IOException ignored) {
            // So does the real one.
        }
        closed = true;
    }
}
