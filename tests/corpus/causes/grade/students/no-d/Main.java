import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Limits?");
        double p = in.nextDouble(), q = in.nextDouble(), r = in.nextDouble(), s = in.nextDouble();
        System.out.println("Mark?");
        double m = in.nextDouble();
        if (m >= p) System.out.println("Grade A");
        else if (m >= q) System.out.println("Grade B");
        else if (m >= r) System.out.println("Grade C");
        else System.out.println("Student has failed the course");
    }
}
