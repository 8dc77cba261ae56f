package graderhost;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/** One scenario's threads. When all of them wait, the clock jumps to the next that sleeps. */
final class Threads {
    /** A thread that was just woken looks asleep until it gets a processor, so we look often. */
    private static final int LOOKS = 12;
    private static final int LOOK_MILLIS = 10;
    private static final Set<Thread> THE_JVMS_OWN = Set.copyOf(in(root()));

    static final class Sleeper {
        final Thread thread;
        final long until;
        volatile boolean due;

        Sleeper(Thread thread, long until) {
            this.thread = thread;
            this.until = until;
        }
    }

    /** The program may have woken a thread, through java.util.concurrent. */
    volatile boolean stirred;

    private final Run run;
    private final ThreadGroup group;
    private final List<Sleeper> sleepers = new ArrayList<>();

    Threads(Run run, ThreadGroup group) {
        this.run = run;
        this.group = group;
    }

    static ThreadGroup newGroup() {
        return new ThreadGroup("main") {
            @Override
            public void uncaughtException(Thread thread, Throwable problem) {
                Hooks.caught(problem);
                super.uncaughtException(thread, problem);
            }
        };
    }

    synchronized boolean isAlone() {
        return sleepers.isEmpty() && Thread.currentThread() == run && group.activeCount() == 1;
    }

    /** Threads that will never run again, once the scenario has ended. */
    synchronized int asleep() {
        int count = 0;
        for (Sleeper each : sleepers) count += each.due || each.thread.isInterrupted() ? 0 : 1;
        return count;
    }

    void sleep(long nanos) throws InterruptedException {
        if (isAlone() && !run.isInterrupted()) run.clock.advance(nanos);
        else await(enqueue(Thread.currentThread(), nanos));
    }

    synchronized Sleeper enqueue(Thread thread, long nanos) {
        sleepers.add(new Sleeper(thread, run.clock.after(nanos)));
        return sleepers.get(sleepers.size() - 1);
    }

    void await(Sleeper sleeper) throws InterruptedException {
        wakeNext(false);
        while (!sleeper.due && !sleeper.thread.isInterrupted()) LockSupport.park();
        synchronized (this) {
            sleepers.remove(sleeper);
        }
        if (Thread.interrupted()) throw new InterruptedException("sleep interrupted");
    }

    /** `patient` says that a thread which was woken has had time to show it. */
    private synchronized void wakeNext(boolean patient) {
        List<Thread> awake = in(group);
        if (run.ending != null || sleepers.isEmpty() || firstNonDaemon(awake) == null) return;
        Sleeper next = sleepers.get(0);
        for (Sleeper each : sleepers) {
            if (each.due || each.thread.isInterrupted()) return;
            if (each.until < next.until) next = each;
            awake.remove(each.thread);
        }
        for (Thread each : awake) {
            Thread.State state = each.getState();
            if (state == Thread.State.RUNNABLE || !patient && (stirred || state == Thread.State.BLOCKED)) return;
        }
        stirred = false;
        run.clock.reach(next.until);
        next.due = true;
        LockSupport.unpark(next.thread);
    }

    /** As in a real JVM, the program is over when its last non-daemon thread is. */
    void watch() {
        for (int looks = 0, work = run.work(); run.ending == null; ) {
            Thread running = run.isAlive() ? run : firstNonDaemon(in(group));
            if (running == null) {
                run.end("returned", 0, "", null);
                return;
            }
            try {
                running.join(asleep() > 0 ? 1 : LOOK_MILLIS);
            } catch (InterruptedException ended) {
                continue;
            }
            if (run.ending != null || !run.isAlive() && firstNonDaemon(in(group)) == null) continue;
            if (run.runaway && running.getState() == Thread.State.WAITING) run.end("endless", 0, "", null);
            looks = work == (work = run.work()) && !isAnyRunning() ? looks + 1 : 0;
            if (looks >= LOOKS && isSleepless()) stalled(running);
            wakeNext(looks >= LOOKS);
            if (looks >= LOOKS) looks = 0;
        }
    }

    private synchronized boolean isSleepless() {
        return sleepers.isEmpty();
    }

    private void stalled(Thread running) {
        Throwable where = new Throwable();
        where.setStackTrace(running.getStackTrace());
        for (Thread each : in(group)) {
            if (each.getState() == Thread.State.TIMED_WAITING) run.end("unsupported", 1, "a wait in real time", where);
        }
        run.end("timeout", 0, "all of its threads wait, and nothing can wake them", where);
    }

    /** The JDK's pools run a program's work outside its group. */
    private static boolean isAnyRunning() {
        for (Thread each : in(root())) {
            if (each.getState() == Thread.State.RUNNABLE && !THE_JVMS_OWN.contains(each)) return true;
        }
        return false;
    }

    private static Thread firstNonDaemon(List<Thread> threads) {
        for (Thread each : threads) if (!each.isDaemon()) return each;
        return null;
    }

    private static ThreadGroup root() {
        ThreadGroup group = Thread.currentThread().getThreadGroup();
        while (group.getParent() != null) group = group.getParent();
        return group;
    }

    private static List<Thread> in(ThreadGroup group) {
        Thread[] threads = new Thread[group.activeCount() + 8];
        return new ArrayList<>(Arrays.asList(threads).subList(0, group.enumerate(threads)));
    }
}
