import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Limits?");
        double p = in.nextDouble(), q = in.nextDouble(), r = in.nextDouble(), s = in.nextDouble();
        System.out.println("Mark?");
        double m = in.nextDouble();
        if (m >= p) System.out.println("Grade A");
        if (m >= q) System.out.println("Grade B");
        if (m >= r) System.out.println("Grade C");
        if (m >= s) System.out.println("Grade D");
        else System.out.println("You failed");
    }
}
