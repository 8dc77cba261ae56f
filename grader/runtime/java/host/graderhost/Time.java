package graderhost;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.util.Calendar;
import java.util.concurrent.TimeUnit;

/** Stand-ins for the JDK's ways to tell the time and to let it pass. */
public final class Time {
    public static long nanoTime() {
        return Hooks.run.clock.poll();
    }

    public static long currentTimeMillis() {
        return nanoTime() / 1_000_000;
    }

    public static Clock clock() {
        return clock(ZoneId.systemDefault());
    }

    public static Clock clock(ZoneId zone) {
        return new InstantSource() {
            @Override
            public Instant instant() {
                return Instant.ofEpochSecond(0, nanoTime());
            }
        }.withZone(zone);
    }

    /** The program's own choice: either steered already, or fixed. */
    public static Clock clock(Clock clock) {
        return clock;
    }

    public static Clock steered(InstantSource system) {
        return system instanceof Clock zoned ? clock(zoned.getZone()) : clock();
    }

    public static <T extends Calendar> T steered(T calendar) {
        calendar.setTimeInMillis(currentTimeMillis());
        return calendar;
    }

    public static void sleep(long millis) throws InterruptedException {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
        Hooks.run.threads.sleep(TimeUnit.MILLISECONDS.toNanos(millis));
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        sleep(millis);
    }

    public static void sleep(Duration time) throws InterruptedException {
        unit(TimeUnit.MILLISECONDS).sleep(time.toMillis());
    }

    public static void parkNanos(long nanos) {
        try {
            unit(TimeUnit.NANOSECONDS).sleep(nanos);
        } catch (InterruptedException early) {
            Thread.currentThread().interrupt();
        }
    }

    public static void parkNanos(Object blocker, long nanos) {
        parkNanos(nanos);
    }

    /** For Object.wait. With nobody to notify it, it is a sleep, and the real one can be short. */
    public static long waiting(long millis) {
        if (millis <= 0 || !Hooks.run.threads.isAlone()) return millis;
        Hooks.run.clock.advance(TimeUnit.MILLISECONDS.toNanos(millis));
        return 1;
    }

    public record Sleeper(TimeUnit unit) {
        public void sleep(long time) throws InterruptedException {
            Hooks.run.threads.sleep(Math.max(0, unit.toNanos(time)));
        }
    }

    public static Sleeper unit(TimeUnit unit) {
        return new Sleeper(unit);
    }
}
