package graderhost;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;

/** One scenario: feeds the program, holds it to its budgets, and records the trace. */
final class Run extends Thread {
    private static final int MOST_EVENTS = 20_000;
    private static final int MOST_HANDLED = 4;
    private static final int SPARE_CALLS = 100;
    private static final int GETTER_STEPS = 10_000;
    private static final long STACK_BYTES = 1 << 20;
    /** A course's calls and tests may ask for much work on purpose, and recurse as deep as a JVM can. */
    static final int MORE_FOR_THE_COURSE = 10;
    private static final String[] FULL = {"No space left", "quota exceeded", "not enough space", "open files in system"};

    final VirtualClock clock;
    final Variables variables;
    final Folder folder;
    final Threads threads;
    final Screen.Bytes printedBytes = new Screen.Bytes();
    final Events events = new Events();
    /** Null unless the scenario is traced. */
    final Lines lines;
    /** It runs the course's own calls or tests, which expect the JDK to behave as it really does. */
    final boolean isOfTheCourse;
    volatile Object[] ending;
    /** A thread of the program's own used up its budget, and was parked. */
    volatile boolean runaway;
    boolean damagedVm;
    volatile int parked;

    private final RunServer server;
    private final Program program;
    private final Map<String, Object> scenario;
    private final ClassLoader loader;
    private final boolean[] watched;
    private final SplittableRandom stream;
    private final String draws;
    private final List<Object> handled = new ArrayList<>();
    private final Set<String> caught = new HashSet<>();
    private final int thrift;
    private int stepsLeft;
    private int otherThreadsStepsLeft;
    private int getterStepsLeft;
    private int depthLeft;
    private int outputLeft;
    private int spareCalls;
    private int drawn;
    private int linesRead;

    Run(RunServer server, ThreadGroup group, Map<String, Object> scenario) {
        super(group, null, "main", STACK_BYTES * (isOfTheCourse(scenario) ? MORE_FOR_THE_COURSE : 1));
        this.server = server;
        this.scenario = scenario;
        program = server.program;
        loader = program.loader();
        int seed = (Integer) scenario.get("seed");
        clock = new VirtualClock(seed);
        folder = new Folder(this, server, scenario);
        threads = new Threads(this, group);
        stream = new SplittableRandom(seed);
        draws = (String) scenario.get("draws");
        variables = new Variables(program, loader, Json.cast(scenario.get("observe")));
        lines = scenario.get("traced") instanceof String what ? new Lines(this, program, what.equals("writes")) : null;
        watched = new boolean[program.methods.length];
        List<String> watch = Json.cast(scenario.get("watch"));
        for (int i = 0; i < watched.length; i++) watched[i] = watch.contains(program.methods[i]);
        Hooks.variant = (Integer) scenario.get("variant");
        thrift = (Integer) scenario.get("thrift");
        isOfTheCourse = isOfTheCourse(scenario);
        renewBudgets();
    }

    private static boolean isOfTheCourse(Map<String, Object> scenario) {
        List<List<Object>> steps = Json.cast(scenario.get("steps"));
        return !steps.isEmpty() && List.of("evaluate", "runtests").contains(steps.get(0).get(0));
    }

    void renewBudgets() {
        long times = isOfTheCourse ? MORE_FOR_THE_COURSE : 1;
        long usual = (long) server.limits.get("steps") * (Integer) scenario.get("patience");
        long steps = scenario.get("max_steps") instanceof Integer most ? most : usual;
        stepsLeft = otherThreadsStepsLeft = (int) Math.min(Integer.MAX_VALUE, times * steps);
        depthLeft = (int) Math.min(Integer.MAX_VALUE, times * server.limits.get("depth"));
        outputLeft = server.limits.get("output_chars") / thrift;
    }

    /** What a getter gives, or nothing if it fails. What it prints is not the program's. */
    List<Object> quietly(Method getter, Object of, Object... args) {
        Thread before = variables.asking;
        try {
            variables.asking = currentThread();
            getterStepsLeft = GETTER_STEPS;
            return Arrays.asList(new Object[] {getter.invoke(of, args)});
        } catch (ReflectiveOperationException failed) {
            return List.of();
        } finally {
            variables.asking = before;
        }
    }

    @Override
    public void run() {
        Steps steps = new Steps(program, loader);
        String kind = "";
        try {
            for (List<Object> step : Json.<List<List<Object>>>cast(scenario.get("steps"))) {
                kind = (String) step.get(0);
                if (kind.equals("runtests")) {
                    Tests.runAll(this, program, steps, Json.cast(step.get(3)));
                    continue;
                }
                Class<?> type = steps.classNamed((String) step.get(1));
                Object result = steps.perform(kind, type, (String) step.get(2), Json.cast(step.get(3)));
                if (kind.equals("main")) continue;
                observe(false);
                Object shown = kind.equals("evaluate") ? new Content(this, program).of(result) : new Dump(program).of(result, 6);
                record("result", new Object[] {shown});
            }
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            if (kind.equals("evaluate")) record("result", Content.thrown(wrapper.getCause()));
            crash(wrapper.getCause());
        } catch (Throwable problem) {
            end("unsupported", 0, problem.toString(), problem);
        }
    }

    private void crash(Throwable problem) {
        if (problem instanceof ExceptionInInitializerError) problem = problem.getCause();
        damagedVm = problem instanceof VirtualMachineError;
        if (damagedVm) Arrays.fill(variables.tables, null);
        String detail = needsAWindow(problem) ? "a window" : describe(problem);
        boolean refused = detail.contains("Cannot run program") || needsAWindow(problem)
                || detail.contains("Operation not permitted") || problem instanceof UnsatisfiedLinkError;
        end(isOfTheMachine(problem) ? "machine" : refused ? "unsupported" : "crash", 1, detail, problem);
    }

    /** Without a screen and fonts, the JDK's window classes fail in many ways. */
    private static boolean needsAWindow(Throwable problem) {
        for (StackTraceElement frame : problem.getStackTrace()) {
            if ("java.desktop".equals(frame.getModuleName())) return true;
        }
        return problem instanceof LinkageError && String.valueOf(problem.getMessage()).matches(".*(awt|swing).*");
    }

    private static boolean isOfTheMachine(Throwable problem) {
        for (int depth = 0; problem != null && depth < 5; problem = problem.getCause(), depth++) {
            if (problem instanceof IOException && problem.getMessage() != null) {
                for (String sign : FULL) if (problem.getMessage().contains(sign)) return true;
            }
        }
        return false;
    }

    static String describe(Throwable problem) {
        String text = problem.toString().strip().replace("graderhost.", "java.util.");
        String name = problem.getClass().getName();
        return text.startsWith(name) ? text.substring(name.lastIndexOf('.') + 1) : text;
    }

    void caught(Throwable problem) {
        if (isOfTheMachine(problem)) stop("machine", 1, problem.getMessage());
        if (needsAWindow(problem)) stop("unsupported", 1, "a window");
        keepHandled(problem);
        program.hideTheHost(problem);
    }

    private synchronized void keepHandled(Throwable problem) {
        if (variables.isAsking() || ending != null || handled.size() == MOST_HANDLED) return;
        // Equal text would be too fine: a loop may fail to parse a hundred different words.
        if (!caught.add(problem.getClass().getName() + program.placeIn(problem, 0))) return;
        try {
            variables.asking = currentThread();
            getterStepsLeft = GETTER_STEPS;
            handled.add(located("crash", 1, describe(problem), problem));
        } catch (RuntimeException inItsOwnToString) {
            handled.add(located("crash", 1, problem.getClass().getSimpleName(), problem));
        } finally {
            variables.asking = null;
        }
    }

    synchronized void end(String kind, int code, String detail, Throwable where) {
        if (ending != null) return;
        observe(true);
        events.endOutput();
        if ((Boolean) scenario.get("gives_files")) {
            for (Map.Entry<String, String> file : folder.writtenTexts().entrySet()) {
                StringBuilder name = Json.quote(new StringBuilder(), file.getKey());
                events.add("wrote", Json.quote(name.append(","), file.getValue()).toString());
            }
        }
        if (folder.ranOutOfSpace()) {
            kind = "machine";
            detail = FULL[0];
        }
        if (kind.equals("flood") || kind.equals("endless")) events.shorten();
        ending = located(kind, code, detail, where);
    }

    private Object[] located(String kind, int code, String detail, Throwable where) {
        int place = where == null ? 0 : program.placeIn(where, 0);
        String path = place == 0 ? null : program.paths.get(place % Lines.FILES);
        return new Object[] {kind, code, detail, path, place / Lines.FILES};
    }

    /** Ends the scenario and never returns: a thrown error could be caught, and play go on. */
    void stop(String kind, int code) {
        stop(kind, code, "");
    }

    void stop(String kind, int code, String detail) {
        stop(kind, code, detail, new Throwable());
    }

    private void stop(String kind, int code, String detail, Throwable where) {
        if (variables.isAsking()) throw new IllegalStateException("only the program may end the scenario");
        if (Screen.isHeld()) Screen.discard();
        synchronized (this) {
            parked++;
            end(kind, code, detail, where);
        }
        server.wake();
        while (true) LockSupport.park();
    }

    void step() {
        if (variables.isAsking()) {
            if (--getterStepsLeft < 0) stop("endless", 0);
        } else if (currentThread() == this) {
            if (--stepsLeft >= 0) return;
            if (isOfTheCourse || threads.isAlone()) stop("endless", 0);
            stop("unsupported", 1, "a loop that may be waiting for another thread");
        } else if (--otherThreadsStepsLeft < 0) {
            if (isOfTheCourse) stop("endless", 0);
            runaway = true;
            while (true) LockSupport.park();
        }
    }

    boolean enter(int method, Object self) {
        // The last steps are left to a loop, so that an endless one is not blamed on what it calls.
        boolean isNearTheEnd = stepsLeft < SPARE_CALLS && currentThread() == this && !variables.isAsking();
        if (!isNearTheEnd || ++spareCalls > SPARE_CALLS * SPARE_CALLS) step();
        if (currentThread() == this && --depthLeft < 0) {
            if (variables.isAsking()) depthLeft++;
            stop("crash", 1, "StackOverflowError (endless recursion)", recursion());
        }
        if (variables.isAsking()) return false;
        if (lines == null) {
            variables.touch(program.methodOwners[method], self);
        } else synchronized (this) {
            if (tracing()) lines.look();
            variables.touch(program.methodOwners[method], self);
            if (tracing()) lines.entered();
        }
        return watched[method];
    }

    /** The stack from the line that calls again, and not from whichever was the last straw. */
    private static Throwable recursion() {
        Throwable where = new Throwable();
        StackTraceElement[] frames = where.getStackTrace();
        List<StackTraceElement> all = Arrays.asList(frames);
        int first = 0;
        while (first < frames.length && all.lastIndexOf(frames[first]) == first) first++;
        where.setStackTrace(Arrays.copyOfRange(frames, first, frames.length));
        return where;
    }

    /** Whether to note lines now. Getters may run for that, so they get their steps back. */
    private boolean tracing() {
        if (lines == null || variables.isAsking() || ending != null) return false;
        getterStepsLeft = GETTER_STEPS;
        return true;
    }

    synchronized void statement(int place, int more) {
        if (tracing()) lines.statement(place, more);
    }

    synchronized void assigned(int local) {
        if (tracing() && variables.observes(local)) lines.assigned();
    }

    void recordEnter(int method, Object[] args) {
        observe(false);
        StringBuilder json = new StringBuilder(program.quotedMethods[method]).append(",");
        recordJson("enter", Json.write(json, Dump.areIntegers(args) ? args : new Dump(program).of(args, 2)).toString());
    }

    void leave(int method) {
        if (currentThread() == this) depthLeft++;
        if (lines != null) synchronized (this) {
            if (tracing()) lines.left();
        }
        if (!watched[method] || variables.isAsking()) return;
        observe(false);
        recordJson("leave", program.quotedMethods[method]);
    }

    void print(String text) {
        if (variables.isAsking()) return;
        if ((outputLeft -= text.length()) < 0) stop("flood", 0);
        synchronized (this) {
            if (lines != null && tracing()) lines.print(text);
            events.print(text);
        }
    }

    double draw(long span, String source) {
        // Most scenarios end here, where the line is of no interest and slow to find.
        if (drawn >= (Integer) scenario.get("max_draws")) stop("out-of-draws", 0, "", null);
        clock.settle();
        recordDraw(span, source);
        int at = 8 * drawn++;
        String fill = (String) scenario.get("fill");
        long whole = at < draws.length() ? Long.parseLong(draws, at, at + 8, 16)
                : fill != null ? Long.parseLong(fill, 16) : stream.nextLong() >>> 32;
        return (whole + 0.5) / (1L << 32);
    }

    private void recordDraw(long span, String source) {
        synchronized (this) {
            if (events.continueDraws(span, source)) return;
        }
        observe(false);
        limitEvents();
        synchronized (this) {
            if (beginEvent("draws")) events.startDraws(span, source);
        }
    }

    /** Null at the end of the input. */
    String readLine() {
        Set<String> methods = new HashSet<>();
        StringBuilder site = new StringBuilder();
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            String type = frame.getClassName();
            if (program.files.containsKey(type) && methods.add(type + "." + frame.getMethodName())) {
                site.append(site.length() > 0 ? " " : "").append(type).append(':').append(frame.getLineNumber());
            }
        }
        List<String> inputs = Json.cast(scenario.get("inputs"));
        String line = Json.<Map<String, String>>cast(scenario.get("replies")).get(site.toString());
        if (line == null) line = linesRead < inputs.size() ? inputs.get(linesRead++) : (String) scenario.get("answer");
        if (line == null && (Boolean) scenario.get("ends_input")) return null;
        observe(true);
        record("read", line, site.toString());
        if (line == null) stop("out-of-input", 0);
        clock.advance(1_000_000_000);
        return server.typed(line);
    }

    /** Changes whenever the program gets anywhere. */
    int work() {
        return stepsLeft + otherThreadsStepsLeft + outputLeft;
    }

    void record(String kind, Object... fields) {
        StringBuilder json = Json.write(new StringBuilder(), fields[0]);
        for (int i = 1; i < fields.length; i++) Json.write(json.append(","), fields[i]);
        recordJson(kind, json.toString());
    }

    private void recordJson(String kind, String fields) {
        limitEvents();
        synchronized (this) {
            if (beginEvent(kind)) events.add(kind, fields);
        }
    }

    private void limitEvents() {
        int spare = MOST_EVENTS / thrift - events.count();
        if (spare < 0 && currentThread() == this && threads.isAlone()) stepsLeft = Math.min(stepsLeft, 0);
        if (spare < -SPARE_CALLS) stop("endless", 0);
    }

    /** False if it is too late. */
    private boolean beginEvent(String kind) {
        if (ending != null) return false;
        events.endOutput();
        if (tracing() && !kind.equals("changed")) lines.event(events.count(), kind.equals("enter"));
        return true;
    }

    private synchronized void observe(boolean withTables) {
        if (variables.isAsking()) return;
        if (tracing()) lines.look();
        getterStepsLeft = GETTER_STEPS;
        String changes = variables.changes(withTables);
        if (changes != null && beginEvent("changed")) events.add("changed", changes);
    }

    /** The answer to the grader, once the scenario has ended. */
    synchronized StringBuilder answer(boolean spent) {
        StringBuilder json = new StringBuilder("{\"events\":[").append(events.take());
        Json.write(json.append("],\"ending\":"), ending);
        Json.write(json.append(",\"handled\":"), handled);
        if (lines != null) Json.write(json.append(",\"lines\":"), lines.result());
        return json.append(",\"spent\":").append(spent).append("}");
    }
}
