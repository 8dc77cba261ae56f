import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        System.out.println("Enter n:");
        int n = scanner.nextInt();
        int a = 0;
        int b = 1;
        System.out.println("The first " + n + " fibonacci numbers are");
        while (n > 0) {
            System.out.println(a);
            int c = a + b;
            a = b;
            b = c;
            n--;
        }
    }
}
