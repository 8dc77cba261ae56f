package graderhost;

/** What the Instrumenter puts into a program's methods, loops and assignments. */
public final class Hooks {
    static Run run;
    static boolean traced;

    /** A statement starts here, and its own text goes on for `more` lines. */
    public static void at(int place, int more) {
        if (traced) run.statement(place, more);
    }

    public static void caught(Throwable problem) {
        run.caught(problem);
    }
    /** Read by a build that has several changes behind a switch. */
    public static int variant;

    /** It returns a number so that it can stand in a field's declaration. */
    public static int unsteered(String what) {
        run.stop("unsupported", 1, what);
        return 0;
    }

    public static void stir() {
        run.threads.stirred = true;
    }

    public static void step() {
        run.step();
    }

    /** True if the call is watched. */
    public static boolean enter(int method, Object self) {
        return run.enter(method, self);
    }

    public static void watched(int method, Object[] args) {
        run.recordEnter(method, args);
    }

    public static void leave(int method) {
        run.leave(method);
    }

    public static int number(int local, int value) {
        return number(local, value, 0);
    }

    /** For `x++`, whose value is the old one. */
    public static int number(int local, int value, int change) {
        run.variables.numbers[local] = value + change;
        if (traced) run.assigned(local);
        return value;
    }

    public static <T> T table(int local, T value) {
        run.variables.tables[local] = value;
        return value;
    }
}
