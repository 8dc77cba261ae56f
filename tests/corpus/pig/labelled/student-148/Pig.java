import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner userInput = new Scanner(System.in);
        Random die = new Random();
        int playerScore = 0;
        int computerScore = 0;

        while (playerScore < 100 && computerScore < 100) {
            // player
            int turnPoints = 0;
            boolean turnOver = false;
            while (!turnOver) {
                int result = die.nextInt(6) + 1;
                System.out.println("The die landed on " + result + ".");
                if (result == 1) {
                    System.out.println("You get nothing this turn.");
                    turnOver = true;
                } else {
                    System.out.println("Enter 'h' to hold or 'r' to roll again:");
                    String pick = userInput.next();
                    if (pick.equalsIgnoreCase("h")) {
                        playerScore += turnPoints;
                        System.out.println("You hold.");
                        turnOver = true;
                    } else {
                        turnPoints += result;
                    }
                }
            }
            // computer
            turnPoints = 0;
            turnOver = playerScore >= 100;
            while (!turnOver) {
                int result = die.nextInt(6) + 1;
                System.out.println("The computer's die landed on " + result + ".");
                if (result == 1) {
                    System.out.println("The computer gets nothing this turn.");
                    turnOver = true;
                } else {
                    turnPoints += result;
                    if (turnPoints >= 20) {
                        computerScore += turnPoints;
                        System.out.println("The computer holds.");
                        turnOver = true;
                    }
                }
            }
            System.out.println("Player score: " + playerScore + "\nComputer score: " + computerScore + "\n");
        }
        if (playerScore >= 100) System.out.println("Player wins! Good game.");
        else System.out.println("Computer wins! Good game.");
    }
}
