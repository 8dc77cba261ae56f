package graderhost;

/** Time that passes only when the program sleeps or polls. */
final class VirtualClock {
    private static final long TICK = 1_000;
    private static final long LONGEST_TICK = 50_000_000;

    private long nanos;
    private long tick = TICK;

    VirtualClock(int seed) {
        nanos = (1_700_000_000_000L + seed * 1_009L) * 1_000_000;
    }

    /** A sleep of Long.MAX_VALUE must not wrap around. */
    synchronized long after(long time) {
        return nanos + Math.min(time, (Long.MAX_VALUE - nanos) / 2);
    }

    synchronized void advance(long time) {
        nanos = after(time);
    }

    synchronized void reach(long moment) {
        nanos = Math.max(nanos, moment);
    }

    /** Polls in a row are a busy wait, so each takes longer than the last. */
    synchronized long poll() {
        nanos += tick;
        tick = Math.min(tick * 2, LONGEST_TICK);
        return nanos;
    }

    /** After other work a poll is quick again, so seeds taken in one millisecond do repeat. */
    void settle() {
        tick = TICK;
    }
}
