public class Numbers {
    public static int largest(int a, int b, int c) {
        return Math.max(a, Math.max(b, c));
    }

    public static int sumTo(int n) {
        return n * (n + 1) / 2;
    }
}
