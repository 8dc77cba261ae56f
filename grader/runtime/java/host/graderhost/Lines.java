package graderhost;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Notes which lines do what, in a run that asks for it. A place is line * FILES + file, or 0.
 * It uses no lambda, since the first one costs a JVM tens of milliseconds.
 */
final class Lines implements Variables.Visitor {
    static final int FILES = 1_000;
    // Tracing is slow, so a runaway is not followed to its end.
    private static final int MOST_STATEMENTS = 300_000;
    private static final int MOST_PRINTS = 20_000;
    private static final int MOST_LOOKS = 500_000;

    private final Run run;
    private final Program program;
    private final List<Object[]> of = new ArrayList<>();
    private final List<Object[]> printed = new ArrayList<>();
    private final List<Object[]> wrote = new ArrayList<>();
    private final List<Object[]> ran = new ArrayList<>();
    private final Map<Thread, Deque<Integer>> running = new HashMap<>();
    /** By object and variable: its value, and the place that wrote it. */
    private final Map<Object, Map<String, Object[]>> writes = new IdentityHashMap<>();
    private final Map<String, Object[]> reported = new HashMap<>();
    private final Set<Integer> printers = new HashSet<>();
    private int justStarted;
    private int writer;
    private int statements;
    private int prints;
    private int looksLeft;

    Lines(Run run, Program program, boolean followsWrites) {
        this.run = run;
        this.program = program;
        looksLeft = followsWrites ? MOST_LOOKS : 0;
    }

    /** The places of this thread's running statements, innermost first. */
    private Deque<Integer> stack() {
        Deque<Integer> stack = running.get(Thread.currentThread());
        if (stack == null) {
            running.put(Thread.currentThread(), stack = new ArrayDeque<>());
            stack.push(0);
        }
        return stack;
    }

    void statement(int place, int more) {
        if (++statements == MOST_STATEMENTS) {
            Hooks.traced = false;
            looksLeft = 0;
            note("*", 0);
        }
        look();
        Deque<Integer> stack = stack();
        stack.pop();
        stack.push(place);
        justStarted = more == 0 && running.size() == 1 ? place : 0;
        Object[] last = ran.isEmpty() ? null : ran.get(ran.size() - 1);
        if (last == null || (Integer) last[0] != run.events.count()) {
            ran.add(last = new Object[] {run.events.count(), new LinkedHashMap<Integer, Object>(16, 0.75f, true)});
        }
        Map<Integer, Object> latestLast = Json.cast(last[1]);
        for (int line = place + more * FILES; line >= place; line -= FILES) latestLast.put(line, null);
    }

    /** What comes into view with the method's object was not written by the caller. */
    void entered() {
        look(0);
        stack().push(stack().peek());
    }

    void left() {
        justStarted = 0;
        look();
        if (stack().size() > 1) stack().pop();
    }

    void event(int index, boolean byCaller) {
        of.add(new Object[] {index, program.placeIn(new Throwable(), byCaller ? 1 : 0)});
    }

    void print(String text) {
        int index = run.events.count();
        int place = prints++ < MOST_PRINTS ? printer() : 0;
        Object[] last = printed.isEmpty() ? null : printed.get(printed.size() - 1);
        if (last == null || !last[0].equals(index) || !last[2].equals(place)) {
            printed.add(last = new Object[] {index, new StringBuilder(), place});
        }
        ((StringBuilder) last[1]).append(text);
    }

    /** Asking the stack is slow. A statement of one line that has printed before needs no asking. */
    private int printer() {
        int statement = justStarted;
        justStarted = 0;
        if (printers.contains(statement)) return statement;
        int place = program.placeIn(new Throwable(), 0);
        if (place == statement && place != 0) printers.add(place);
        return place;
    }

    void look() {
        look(stack().peek());
    }

    /** A local was just assigned, perhaps in the head of a loop. */
    void assigned() {
        if (looksLeft > 0) look(program.placeIn(new Throwable(), 0));
    }

    private void look(int place) {
        if (looksLeft <= 0) return;
        writer = place;
        int looks = run.variables.each(true, this);
        if ((looksLeft -= looks) <= 0) note("*", 0);
    }

    @Override
    public void visit(String name, Object self, Object value) {
        Map<String, Object[]> known = writes.get(self);
        if (known == null) writes.put(self, known = new HashMap<>());
        Object[] write = known.get(name);
        if (write == null || !write[0].equals(value)) known.put(name, write = new Object[] {value, writer});
        if (reported.put(name, write) != write) note(name, write[1]);
        if (value instanceof List<?> rows) looksLeft -= rows.size();
    }

    private void note(String name, Object place) {
        int index = run.events.count();
        for (int at = wrote.size() - 1; at >= 0 && wrote.get(at)[0].equals(index); at--) {
            if (wrote.get(at)[1].equals(name)) wrote.remove(at);
        }
        wrote.add(new Object[] {index, name, place});
    }

    Map<String, Object> result() {
        for (Object[] print : printed) print[1] = print[1].toString();
        for (Object[] stretch : ran) stretch[1] = ((Map<?, ?>) stretch[1]).keySet();
        return Map.of("files", program.paths, "of", of, "printed", printed, "wrote", wrote, "ran", ran);
    }
}
