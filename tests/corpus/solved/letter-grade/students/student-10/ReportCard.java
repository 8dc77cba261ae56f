import java.util.Scanner;

class Student {
    private double score;
    Student(double score) { this.score = score; }
    double getScore() { return score; }
    char getLetter() {
        int[] mins = {90, 80, 70, 60};
        char[] letters = {'A', 'B', 'C', 'D'};
        for (int i = 0; i < mins.length; i++)
            if (score >= mins[i]) return letters[i];
        return 'F';
    }
}

public class ReportCard {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.print("Input exam result: ");
        Student st = new Student(kb.nextDouble());
        System.out.println();
        System.out.println("Score\tGrade\tStatus");
        System.out.println("-----\t-----\t------");
        System.out.printf("%.1f\t%c\t%s%n", st.getScore(), st.getLetter(), st.getLetter() == 'F' ? "FAIL" : "PASS");
    }
}
