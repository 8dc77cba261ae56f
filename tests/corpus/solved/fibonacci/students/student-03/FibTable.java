import java.util.Scanner;

public class FibTable {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("How many Fibonacci numbers would you like (1-60)? ");
        int howMany = input.nextInt();
        System.out.println();
        System.out.printf("%4s | %18s%n", "Term", "Value");
        System.out.println("-----+-------------------");
        long prev = 1, cur = 0;
        for (int t = 1; t <= howMany; t++) {
            System.out.printf("%4d | %,18d%n", t, cur);
            cur = cur + prev;
            prev = cur - prev;
        }
    }
}
