package graderhost;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.Date;
import java.util.concurrent.Future;

/** Stands in for java.util.Timer. */
public class Timer {
    private final Scheduler scheduler;

    public abstract static class Task implements Runnable {
        private volatile Future<?> future;

        public boolean cancel() {
            return future != null && future.cancel(false);
        }

        public long scheduledExecutionTime() {
            return Time.currentTimeMillis();
        }
    }

    public Timer() {
        this(false);
    }

    public Timer(boolean isDaemon) {
        this("Timer-0", isDaemon);
    }

    public Timer(String name) {
        this(name, false);
    }

    public Timer(String name, boolean isDaemon) {
        scheduler = new Scheduler(1, work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(isDaemon);
            return thread;
        });
    }

    public void schedule(Task task, long delay) {
        requireUnused(task);
        task.future = scheduler.schedule(task, delay, MILLISECONDS);
    }

    public void schedule(Task task, long delay, long period) {
        requireUnused(task);
        task.future = scheduler.scheduleWithFixedDelay(task, delay, period, MILLISECONDS);
    }

    public void schedule(Task task, Date time) {
        schedule(task, time.getTime() - Time.currentTimeMillis());
    }

    public void schedule(Task task, Date time, long period) {
        schedule(task, time.getTime() - Time.currentTimeMillis(), period);
    }

    public void scheduleAtFixedRate(Task task, long delay, long period) {
        schedule(task, delay, period);
    }

    public void scheduleAtFixedRate(Task task, Date time, long period) {
        schedule(task, time, period);
    }

    private void requireUnused(Task task) {
        if (scheduler.isShutdown()) throw new IllegalStateException("Timer already cancelled.");
        if (task.future != null) throw new IllegalStateException("Task already scheduled or cancelled");
    }

    public void cancel() {
        scheduler.cancelAll(false);
    }

    public int purge() {
        return 0;
    }
}
