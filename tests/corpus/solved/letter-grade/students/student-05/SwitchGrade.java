import java.util.Scanner;

public class SwitchGrade {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.println("*** A simple grading program ***");
        System.out.print("Enter score: ");
        int score = s.nextInt();
        char g;
        switch (score / 10) {
            case 9 -> g = 'A';
            case 8 -> g = 'B';
            case 7 -> g = 'C';
            case 6 -> g = 'D';
            default -> g = 'F';
        }
        System.out.println("Grade = " + g);
    }
}
