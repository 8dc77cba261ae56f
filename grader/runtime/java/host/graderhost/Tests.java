package graderhost;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Has the real JUnit run a course's tests, and records each as `RunTests` describes. */
abstract class Tests {
    private static final String[] VERSIONS = {"graderhost.JUnit4", "graderhost.JUnit5"};
    private static final int LONGEST_MESSAGE = 2_000;
    private static final int LOOK_MILLIS = 50;

    private Run run;
    private Program program;
    private List<String> skipped;

    static void runAll(Run run, Program program, Steps steps, List<String> skipped) throws ReflectiveOperationException {
        List<Class<?>> classes = new ArrayList<>();
        for (String name : program.testClasses) {
            if (program.names.contains(name) && !skipped.contains(name)) classes.add(steps.classNamed(name));
        }
        for (String version : VERSIONS) {
            Tests tests;
            try {
                tests = (Tests) Class.forName(version).getDeclaredConstructor().newInstance();
            } catch (ClassNotFoundException unused) {
                continue;
            }
            tests.run = run;
            tests.program = program;
            tests.skipped = skipped;
            tests.run(classes);
        }
    }

    abstract void run(List<Class<?>> classes);

    /** Without a method, it stands for what the class does before and after its tests. */
    static String id(String className, String method) {
        String type = className.substring(className.lastIndexOf('.') + 1).replace('$', '.');
        return method == null ? type : type.concat("#").concat(method);
    }

    boolean isSkipped(String id) {
        return skipped.contains(id) || id.contains("#") && skipped.contains(id.substring(0, id.indexOf('#')));
    }

    void started(String id, String title) {
        run.renewBudgets();
        run.record("result", Map.of("test", id, "status", "started", "title", title));
    }

    void ended(String id, String status, Throwable problem) {
        Map<String, Object> result = new LinkedHashMap<>();
        result.put("test", id);
        result.put("status", problem != null && isATimeOut(problem) ? awaitIt() : status);
        if (problem != null) {
            String message = problem instanceof AssertionError ? problem.getMessage() : Run.describe(problem);
            message = message == null ? "" : message;
            result.put("message", message.substring(0, Math.min(message.length(), LONGEST_MESSAGE)));
            result.put("threw", !(problem instanceof AssertionError));
            result.put("place", place(problem, true));
            result.put("test_place", place(problem, false));
        }
        run.record("result", result);
    }

    private Object place(Throwable problem, boolean own) {
        int place = 0;
        for (int depth = 0; problem != null && place == 0 && depth < 5; problem = problem.getCause(), depth++) {
            place = program.placeIn(problem, 0, own);
        }
        return place == 0 ? null : List.of(program.paths.get(place % Lines.FILES), place / Lines.FILES);
    }

    private static boolean isATimeOut(Throwable problem) {
        String text = problem.getClass().getName() + ": " + problem.getMessage();
        return text.matches("(?s)[^:]*(TestTimedOut|\\.Timeout)Exception: .*|.*execution (timed out after|exceeded timeout of) .*");
    }

    /** A clock says little on a busy machine. An endless loop goes on, and so meets the limit on steps. */
    private String awaitIt() {
        for (int work = -1; work != (work = run.work()); ) {
            for (long end = System.nanoTime() + LOOK_MILLIS * 1_000_000L; System.nanoTime() < end; ) Thread.yield();
        }
        return "slow";
    }
}
