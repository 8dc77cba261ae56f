import java.util.Scanner;

public class LetterGrade {
    public static void main(String[] args) {
        Scanner scnr = new Scanner(System.in);
        int examScore;
        String letterGrade = "";

        System.out.println("This program turns a score into A, B, C, D or F.");
        System.out.print("Enter the exam score: ");
        examScore = scnr.nextInt();

        if (examScore >= 60) { letterGrade = "D"; }
        if (examScore >= 70) { letterGrade = "C"; }
        if (examScore >= 80) { letterGrade = "B"; }
        if (examScore >= 90) { letterGrade = "A"; }

        System.out.println("Letter grade: " + letterGrade);
    }
}
