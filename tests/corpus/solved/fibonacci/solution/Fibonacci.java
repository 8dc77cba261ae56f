import java.util.Scanner;

public class Fibonacci {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("How many terms? ");
        int n = in.nextInt();
        long current = 0;
        long next = 1;
        for (int i = 0; i < n; i++) {
            System.out.print(current + " ");
            long sum = current + next;
            current = next;
            next = sum;
        }
        System.out.println();
    }
}
