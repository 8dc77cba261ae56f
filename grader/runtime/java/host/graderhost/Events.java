package graderhost;

import java.util.ArrayList;
import java.util.List;

/**
 * One scenario's events, written as JSON as they happen. A cold JVM would spend more on building
 * and walking lists and maps than the program spends on its game. The Run's lock guards it.
 */
final class Events {
    private static final int FLOOD_EXCERPT = 4_000;

    private record LongOutput(int start, int end, String excerpt) { }

    private StringBuilder json = new StringBuilder(4_096);
    private StringBuilder printed = new StringBuilder(1_024);
    private final List<LongOutput> longOutputs = new ArrayList<>();
    /** Where the last whole event ends. A full heap or stack may have cut the next one short. */
    private int whole;
    private int written;
    /** Draws in a row are one event, which is written when something else happens. */
    private int draws;
    private long span;
    private String source;

    int count() {
        return draws > 0 ? written + 1 : written;
    }

    /** Prints in a row become one event, at `endOutput`. */
    void print(String text) {
        printed.append(text);
    }

    void endOutput() {
        if (printed.length() == 0) return;
        String text = printed.toString();
        if (text.indexOf('\r') >= 0) text = text.replace("\r\n", "\n");
        endDraws();
        int start = open("output").length();
        Json.quote(json, text);
        close();
        printed.setLength(0);
        if (text.length() > 5 * FLOOD_EXCERPT) {
            longOutputs.add(new LongOutput(start, whole - 1, text.substring(0, FLOOD_EXCERPT)));
        }
    }

    /** `fields` are JSON, with commas between them. */
    void add(String kind, String fields) {
        endDraws();
        open(kind).append(fields);
        close();
    }

    void startDraws(long span, String source) {
        endDraws();
        this.span = span;
        this.source = source;
        draws = 1;
    }

    /** False unless the last thing that happened was a draw like this one. */
    boolean continueDraws(long span, String source) {
        if (draws == 0 || printed.length() > 0 || span != this.span || !source.equals(this.source)) return false;
        draws++;
        return true;
    }

    /** Keeps the start of a runaway's output, which is all that a person or a check needs. */
    void shorten() {
        json.setLength(whole);
        while (!longOutputs.isEmpty()) {
            LongOutput each = longOutputs.remove(longOutputs.size() - 1);
            json.replace(each.start, each.end, Json.quote(new StringBuilder(), each.excerpt).toString());
        }
        whole = json.length();
    }

    /** The items of a JSON list. Nothing is kept, since a parked thread holds its Run. */
    String take() {
        endDraws();
        String items = json.substring(0, whole);
        json = new StringBuilder();
        printed = new StringBuilder();
        return items;
    }

    private void endDraws() {
        if (draws == 0) return;
        open("draws").append(Long.toString(span)).append(",").append(draws).append(",\"").append(source).append("\"");
        close();
        draws = 0;
    }

    private StringBuilder open(String kind) {
        if (json.length() != whole) json.setLength(whole);
        return json.append(whole == 0 ? "[\"" : ",[\"").append(kind).append("\",");
    }

    private void close() {
        whole = json.append("]").length();
        written++;
    }
}
