import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static final int GOAL = 100;

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        Random r = new Random();
        int total1 = 0;
        int total2 = 0;
        int round = 1;
        while (total1 < GOAL && total2 < GOAL) {
            System.out.println("--- Round " + round++ + " ---");
            total1 = user(console, r, total1);
            if (total1 < GOAL) {
                total2 = computer(r, total2);
            }
            System.out.println("Player total = " + total1);
            System.out.println("Computer total = " + total2);
        }
        if (total1 >= GOAL) {
            System.out.println("Congratulations, you beat the computer!");
        } else {
            System.out.println("Sorry, the computer beat you.");
        }
    }

    public static int user(Scanner console, Random r, int total) {
        int points = 0;
        String answer = "yes";
        while (answer.startsWith("y")) {
            int n = r.nextInt(6) + 1;
            System.out.println("Player roll = " + n);
            if (n == 1) {
                System.out.println("Bust!");
                return 0; // no points
            }
            points += n;
            System.out.print("Do you want to roll again (yes/no)? ");
            answer = console.next().toLowerCase();
        }
        return total + points;
    }

    public static int computer(Random r, int total) {
        int points = 0;
        while (points < 20) {
            int n = r.nextInt(6) + 1;
            System.out.println("Computer roll = " + n);
            if (n == 1) {
                System.out.println("Bust!");
                return total;
            }
            points += n;
        }
        return total + points;
    }
}
