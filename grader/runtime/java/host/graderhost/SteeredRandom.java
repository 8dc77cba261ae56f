package graderhost;

import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Takes each draw from the scenario. It extends SecureRandom to stand in for either class. */
public class SteeredRandom extends SecureRandom {
    private static final long ALL_INTS = 1L << 32;

    /** False while Random's own constructor calls setSeed. */
    private final boolean constructed;
    /** Once it has a seed in a test, which may know the sequence. */
    private Random real;

    public SteeredRandom() {
        super(null, null);
        constructed = true;
    }

    public SteeredRandom(long seed) {
        this();
        setSeed(seed);
    }

    public static SteeredRandom current() {
        return new SteeredRandom();
    }

    public static SteeredRandom getDefault() {
        return new SteeredRandom();
    }

    public static SteeredRandom of(String algorithm) {
        return new SteeredRandom();
    }

    /** A seed adds to a SecureRandom's randomness; it does not fix the sequence. */
    public static class Secure extends SteeredRandom {
        public Secure() { }

        public Secure(byte[] seed) { }

        public static SecureRandom getInstance(String algorithm) throws NoSuchAlgorithmException {
            return new Secure();
        }

        public static SecureRandom getInstanceStrong() throws NoSuchAlgorithmException {
            return new Secure();
        }

        @Override
        public void setSeed(long seed) { }
    }

    private static long among(long origin, long bound, String complaint) {
        if (bound <= origin) throw new IllegalArgumentException(complaint);
        return origin + (long) (Hooks.run.draw(bound - origin, "generator") * (bound - origin));
    }

    @Override
    public void setSeed(long seed) {
        if (constructed && Hooks.run.isOfTheCourse) real = new Random(seed);
        else if (constructed) Hooks.run.record("seeded", Long.toString(seed));
    }

    @Override
    public void setSeed(byte[] seed) { }

    @Override
    public byte[] generateSeed(int length) {
        return new byte[length];
    }

    @Override
    public void nextBytes(byte[] bytes) {
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) nextInt(256);
    }

    @Override
    public int nextInt() {
        return real != null ? real.nextInt() : (int) among(-ALL_INTS / 2, ALL_INTS / 2, "");
    }

    @Override
    public int nextInt(int bound) {
        return real != null ? real.nextInt(bound) : (int) nextLong(bound);
    }

    @Override
    public int nextInt(int origin, int bound) {
        return real != null ? real.nextInt(origin, bound) : (int) nextLong(origin, bound);
    }

    @Override
    public long nextLong() {
        return real != null ? real.nextLong() : among(-ALL_INTS / 2, ALL_INTS / 2, "");
    }

    @Override
    public long nextLong(long bound) {
        return among(0, bound, "bound must be positive");
    }

    @Override
    public long nextLong(long origin, long bound) {
        return among(origin, bound, "bound must be greater than origin");
    }

    @Override
    public boolean nextBoolean() {
        return real != null ? real.nextBoolean() : among(0, 2, "") == 1;
    }

    /** The bounded forms of this and of nextFloat are built on them. */
    @Override
    public double nextDouble() {
        return real != null ? real.nextDouble() : Hooks.run.draw(0, "generator");
    }

    @Override
    public float nextFloat() {
        return real != null ? real.nextFloat() : Math.min((float) nextDouble(), Math.nextDown(1f));
    }

    /** The logistic curve is close to the normal one, and needs a single draw. */
    @Override
    public double nextGaussian() {
        if (real != null) return real.nextGaussian();
        double u = nextDouble();
        return Math.log(u / (1 - u)) / 1.702;
    }

    @Override
    public IntStream ints(int origin, int bound) {
        return IntStream.generate(() -> nextInt(origin, bound));
    }

    @Override
    public IntStream ints(long size, int origin, int bound) {
        return ints(origin, bound).limit(size);
    }

    @Override
    public DoubleStream doubles() {
        return DoubleStream.generate(this::nextDouble);
    }

    @Override
    public String toString() {
        return "Random";
    }
}
