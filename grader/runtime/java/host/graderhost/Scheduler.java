package graderhost;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Delayed;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.RejectedExecutionHandler;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/** A scheduled executor on the virtual clock. Each task sleeps in a thread of its own. */
public class Scheduler extends ScheduledThreadPoolExecutor {
    private final Run run = Hooks.run;
    private final List<Task<?>> tasks = new CopyOnWriteArrayList<>();

    public Scheduler(int size) {
        super(size);
    }

    public Scheduler(int size, ThreadFactory factory) {
        super(size, factory);
    }

    public Scheduler(int size, RejectedExecutionHandler handler) {
        super(size, handler);
    }

    public Scheduler(int size, ThreadFactory factory, RejectedExecutionHandler handler) {
        super(size, factory, handler);
    }

    public static ScheduledExecutorService newScheduledThreadPool(int size, ThreadFactory... factory) {
        return factory.length > 0 ? new Scheduler(size, factory[0]) : new Scheduler(size);
    }

    public static ScheduledExecutorService newSingleThreadScheduledExecutor(ThreadFactory... factory) {
        return newScheduledThreadPool(1, factory);
    }

    @Override
    public ScheduledFuture<?> schedule(Runnable work, long delay, TimeUnit unit) {
        return schedule(Executors.callable(work), delay, unit);
    }

    @Override
    public <V> ScheduledFuture<V> schedule(Callable<V> work, long delay, TimeUnit unit) {
        return new Task<>(work, unit.toNanos(delay), 0);
    }

    @Override
    public ScheduledFuture<?> scheduleAtFixedRate(Runnable work, long delay, long period, TimeUnit unit) {
        return scheduleWithFixedDelay(work, delay, period, unit);
    }

    @Override
    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable work, long delay, long period, TimeUnit unit) {
        if (period <= 0) throw new IllegalArgumentException("Non-positive period.");
        return new Task<>(Executors.callable(work), unit.toNanos(delay), unit.toNanos(period));
    }

    @Override
    public void shutdown() {
        super.shutdown();
        for (Task<?> task : tasks) if (task.period > 0) task.cancel(false);
    }

    @Override
    public List<Runnable> shutdownNow() {
        cancelAll(true);
        return List.of();
    }

    void cancelAll(boolean interrupt) {
        super.shutdown();
        for (Task<?> task : tasks) task.cancel(interrupt);
    }

    @Override
    public boolean isTerminated() {
        return isShutdown() && tasks.isEmpty();
    }

    @Override
    public boolean awaitTermination(long time, TimeUnit unit) throws InterruptedException {
        long until = run.clock.after(unit.toNanos(time));
        // Looking again after each task's turn keeps both the order and the clock exact.
        while (!isTerminated() && run.clock.after(0) < until) {
            long next = until;
            for (Task<?> task : tasks) next = Math.min(next, task.sleeper.until);
            run.step();
            run.threads.sleep(Math.max(next - run.clock.after(0), 1_000_000));
        }
        return isTerminated();
    }

    private final class Task<V> extends FutureTask<V> implements ScheduledFuture<V> {
        final long period;
        final Thread thread = getThreadFactory().newThread(this::repeat);
        volatile Threads.Sleeper sleeper;

        Task(Callable<V> work, long delay, long period) {
            super(work);
            if (isShutdown()) throw new RejectedExecutionException("The executor is shut down.");
            this.period = period;
            sleeper = run.threads.enqueue(thread, Math.max(0, delay));
            tasks.add(this);
            thread.start();
        }

        private void repeat() {
            try {
                run.threads.await(sleeper);
                if (period == 0) run();
                while (runAndReset()) run.threads.await(sleeper = run.threads.enqueue(thread, period));
            } catch (InterruptedException cancelled) {
                // Nothing is left to do.
            } finally {
                tasks.remove(this);
            }
        }

        @Override
        public boolean cancel(boolean interrupt) {
            boolean cancelled = super.cancel(interrupt);
            if (!sleeper.due) thread.interrupt();
            return cancelled;
        }

        @Override
        protected void setException(Throwable problem) {
            Hooks.caught(problem);
            super.setException(problem);
        }

        @Override
        protected void done() {
            run.threads.stirred = true;
        }

        @Override
        public long getDelay(TimeUnit unit) {
            return unit.convert(sleeper.until - run.clock.after(0), TimeUnit.NANOSECONDS);
        }

        @Override
        public int compareTo(Delayed other) {
            return Long.compare(getDelay(TimeUnit.NANOSECONDS), other.getDelay(TimeUnit.NANOSECONDS));
        }
    }
}
