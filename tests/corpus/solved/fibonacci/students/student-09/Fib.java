import java.util.Scanner;

public class Fib {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.print("Enter limit : ");
        int limit = s.nextInt();
        long p = 0, q = 1;
        System.out.print("Fibonacci series : ");
        for (int i = 0; i <= limit; i++) {
            System.out.print(p + "\t");
            long r = p + q;
            p = q;
            q = r;
        }
    }
}
