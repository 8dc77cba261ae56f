import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        Random cube = new Random();
        int mine = 0;
        int theirs = 0;
        System.out.println("Lets play PIG");

        while (mine < 100 && theirs < 100) {
            int pot = 0;
            boolean holding = false;
            while (!holding) {
                int r = cube.nextInt(6) + 1;
                System.out.println("You rolled a " + r);
                if (r == 1) {
                    System.out.println("Uh oh! You lost your points for this turn.");
                    pot = 0;
                } else {
                    pot += r;
                }
                System.out.print("Turn total: " + pot + ". Roll or hold (R/H)? ");
                holding = keys.next().equalsIgnoreCase("H");
            }
            mine += pot;

            pot = 0;
            while (mine < 100 && pot < 20) {
                int r = cube.nextInt(6) + 1;
                System.out.println("Computer rolled a " + r);
                if (r == 1) {
                    System.out.println("Computer lost its points for this turn.");
                    pot = 0;
                    break;
                }
                pot += r;
            }
            theirs += pot;
            System.out.println("SCORES   You: " + mine + "   Computer: " + theirs);
        }
        if (mine >= 100) {
            System.out.println("Winner winner! You won!");
        } else {
            System.out.println("Computer won. Maybe next time!");
        }
    }
}
