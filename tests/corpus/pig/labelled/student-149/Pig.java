import java.util.Random;
import java.util.Scanner;

public class Pig {
    private static final Random RAND = new Random();
    private static final Scanner SCAN = new Scanner(System.in);

    public static void main(String[] args) {
        int human = 0;
        int comp = 0;
        while (!done(human, comp)) {
            human += playTurn(true);
            if (!done(human, comp)) {
                comp += playTurn(false);
            }
            printScores(comp, human);
        }
        System.out.println(human >= 100 ? "Nice job, you won the game!" : "The computer won the game.");
    }

    private static boolean done(int a, int b) {
        return a >= 100 || b >= 100;
    }

    private static void printScores(int human, int comp) {
        System.out.println("-----------------------");
        System.out.println("Your total:     " + human);
        System.out.println("Computer total: " + comp);
        System.out.println("-----------------------");
    }

    private static int playTurn(boolean isHuman) {
        int sum = 0;
        boolean more = true;
        while (more) {
            int roll = RAND.nextInt(6) + 1;
            System.out.println((isHuman ? "You roll " : "Computer rolls ") + roll);
            if (roll == 1) {
                return 0;
            }
            sum += roll;
            if (isHuman) {
                System.out.print("Risk your " + sum + " points on another roll? (y/n): ");
                more = SCAN.next().equalsIgnoreCase("y");
            } else {
                more = sum < 20;
            }
        }
        return sum;
    }
}
