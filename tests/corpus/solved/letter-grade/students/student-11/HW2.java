import java.util.Scanner;

public class HW2 {
    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        System.out.println("Type in the points: ");
        int points = Integer.parseInt(reader.nextLine());
        if (points >= 90) {
            System.out.println("Amazing! Thats an A");
        } else if (points >= 80) {
            System.out.println("Good job! Thats a B");
        } else if (points >= 70) {
            System.out.println("Okay. Thats a B");
        } else if (points >= 60) {
            System.out.println("Hmm. Thats a D");
        } else {
            System.out.println("Sorry. Thats a F");
        }
    }
}
