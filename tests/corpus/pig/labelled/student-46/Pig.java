import java.util.Random;
import java.util.Scanner;

public class Pig {

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random dice = new Random();
        int userTotal = 0, computerTotal = 0;
        int round = 1;

        do {
            System.out.println("===== ROUND " + round + " =====");
            int turnPoints = 0;
            char choice = 'r';
            while (choice == 'r') {
                int value = dice.nextInt(1, 7);
                System.out.println("You rolled a " + value + "!");
                if (value == 1) {
                    // lose the points
                    System.out.println("Oh no, you lose your points.");
                    userTotal = 0;
                    turnPoints = 0;
                    choice = 'x';
                } else {
                    turnPoints += value;
                    System.out.print("Points this turn: " + turnPoints + ". Press r to roll or h to hold: ");
                    choice = input.next().toLowerCase().charAt(0);
                }
            }
            userTotal += turnPoints;

            turnPoints = 0;
            while (userTotal < 100 && turnPoints < 20) {
                int value = dice.nextInt(1, 7);
                System.out.println("The computer rolled a " + value + "!");
                if (value == 1) {
                    System.out.println("The computer loses its points.");
                    turnPoints = 0;
                    break;
                }
                turnPoints += value;
            }
            computerTotal += turnPoints;
            System.out.printf("You have %d and the computer has %d.%n", userTotal, computerTotal);
            round++;
        } while (userTotal < 100 && computerTotal < 100);

        if (userTotal >= 100) {
            System.out.println("Congratulations, you won!");
        } else {
            System.out.println("The computer won. Better luck next time!");
        }
    }
}
