import java.util.Scanner;

public class Lab6 {
    static long[] memo = new long[100];

    public static long fib(int k) {
        if (k == 0) return 0;
        if (k == 1) return 1;
        if (memo[k] == 0) memo[k] = fib(k - 1) + fib(k - 2);
        return memo[k];
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("CS 101 Lab 6 - Fibonacci");
        System.out.print("n = ");
        int n = kb.nextInt();
        for (int k = 0; k < n; k++) {
            System.out.println("F(" + k + ") = " + fib(k));
        }
        System.out.println("Done.");
    }
}
