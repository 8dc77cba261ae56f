// Lab 3 - Priya N.
import java.util.Scanner;

public class GradeCalculator {
    static void showScale() {
        System.out.println("====== GRADE CALCULATOR ======");
        System.out.println(" A : 90 - 100");
        System.out.println(" B : 80 - 89");
        System.out.println(" C : 70 - 79");
        System.out.println(" D : 60 - 69");
        System.out.println(" F : 0 - 59");
        System.out.println("==============================");
    }

    static char getGrade(int s) {
        if (s < 60) return 'F';
        if (s < 70) return 'D';
        if (s < 80) return 'C';
        if (s < 90) return 'B';
        return 'A';
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        showScale();
        System.out.print("Score >> ");
        int s = input.nextInt();
        System.out.println("\nYour Grade : " + getGrade(s));
        input.close();
    }
}
