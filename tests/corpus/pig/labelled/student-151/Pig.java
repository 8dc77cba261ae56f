package assignment3;

import java.util.Random;
import java.util.Scanner;

public class Pig {

    /**
     * @param args the command line arguments
     */
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random random = new Random();
        int playerBank = 0, computerBank = 0;
        boolean finished = false;

        while (!finished) {
            int turnTotal = 0, count = 0, die;
            char reply = 'R';
            System.out.println("Player's turn.");
            do {
                die = random.nextInt(6) + 1;
                System.out.println("Roll #" + (++count) + ": " + die);
                if (die != 1) {
                    turnTotal += die;
                    System.out.println("Turn total: " + turnTotal + " (score if you hold: " + (playerBank + turnTotal) + ")");
                    System.out.print("Please enter R to roll again or H to hold: ");
                    reply = Character.toUpperCase(input.next().charAt(0));
                }
            } while (die != 1 && reply != 'H');
            if (die != 1) playerBank += turnTotal;
            System.out.println("Player's score: " + playerBank);

            if (playerBank >= 100) {
                System.out.println("Computer's score: " + computerBank);
                System.out.println("The player wins.");
                finished = true;
            } else {
                System.out.println("Computer's turn.");
                turnTotal = 0;
                count = 0;
                do {
                    die = random.nextInt(6) + 1;
                    System.out.println("Roll #" + (++count) + ": " + die);
                    turnTotal += die;
                } while (die != 1 && turnTotal < 20);
                if (die != 1) computerBank += turnTotal;
                System.out.println("Computer's score: " + computerBank);
                if (computerBank >= 100) {
                    System.out.println("The computer wins.");
                    finished = true;
                }
            }
        }
    }
}
