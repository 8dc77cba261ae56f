import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random rand = new Random();
        int userScore = 0;
        int compScore = 0;

        System.out.println("Welcome to Pig! First to 100 wins.");
        while (userScore < 100 && compScore < 100) {
            int turnTotal = 0;
            boolean going = true;
            while (going) {
                int roll = rand.nextInt(6) + 1;
                System.out.println("You rolled a " + roll);
                if (roll == 1) {
                    System.out.println("You lose your turn!");
                    going = false;
                } else {
                    turnTotal += roll;
                    System.out.print("Turn total is " + turnTotal + ". Roll again or hold? (r/h) ");
                    if (input.nextLine().equalsIgnoreCase("h")) {
                        userScore += turnTotal;
                        going = false;
                    }
                }
            }
            if (userScore < 100) {
                turnTotal = 0;
                while (turnTotal < 20) {
                    int roll = rand.nextInt(6) + 1;
                    System.out.println("Computer rolled a " + roll);
                    if (roll == 1) {
                        turnTotal = 0;
                        break;
                    }
                    turnTotal += roll;
                }
                compScore += turnTotal;
            }
            System.out.println("Your score: " + userScore + "  Computer score: " + compScore);
        }
        if (userScore >= 100) {
            System.out.println("You win!");
        } else {
            System.out.println("The computer wins!");
        }
    }
}
