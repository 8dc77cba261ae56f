import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Enter three numbers:");
        int a = in.nextInt();
        int b = in.nextInt();
        int c = in.nextInt();
        int median = Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
        System.out.println(median + " is the median");
    }
}
