import java.util.Scanner;
import java.util.Random;

public class Pig {
    public static final int GOAL = 100;
    public static final int LIMIT = 20;

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        Random r = new Random();
        int user = 0;
        int computer = 0;
        while (user < GOAL && computer < GOAL) {
            user += userTurn(console, r);
            if (user < GOAL) {
                computer += computerTurn(r);
            }
            System.out.println("You have " + user + " points and the computer has " + computer + " points.");
            System.out.println();
        }
        if (user >= GOAL) {
            System.out.println("Congratulations, you beat the computer!");
        } else {
            System.out.println("Sorry, the computer beat you.");
        }
    }

    // plays one turn for the user and returns the points
    public static int userTurn(Scanner console, Random r) {
        int points = 0;
        String answer = "roll";
        while (!answer.equals("hold")) {
            int roll = r.nextInt(6) + 1;
            System.out.println("Your roll: " + roll);
            if (roll == 1) {
                return 0;
            }
            points += roll;
            System.out.print("(" + points + " so far) roll or hold? ");
            answer = console.nextLine().trim().toLowerCase();
        }
        return points;
    }

    // plays one turn for the computer
    public static int computerTurn(Random r) {
        int points = 0;
        while (points <= LIMIT) {
            int roll = r.nextInt(6) + 1;
            System.out.println("Computer's roll: " + roll);
            if (roll == 1) {
                return 0;
            }
            points += roll;
        }
        System.out.println("The computer stops with " + points + ".");
        return points;
    }
}
