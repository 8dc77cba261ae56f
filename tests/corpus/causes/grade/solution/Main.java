import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Thresholds for A, B, C, D:");
        double a = in.nextDouble(), b = in.nextDouble(), c = in.nextDouble(), d = in.nextDouble();
        System.out.println("Score:");
        double score = in.nextDouble();
        if (score >= a) {
            System.out.println("Student has an A grade");
        } else if (score >= b) {
            System.out.println("Student has a B grade");
        } else if (score >= c) {
            System.out.println("Student has a C grade");
        } else if (score >= d) {
            System.out.println("Student has a D grade");
        } else {
            System.out.println("Student has failed the course");
        }
    }
}
