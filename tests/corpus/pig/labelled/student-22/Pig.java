import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        Random random = new Random();
        int playerTotal = 0;
        int computerTotal = 0;
        while (playerTotal < 100 && computerTotal < 100) {
            int turnScore = 0;
            boolean turnOver = false;
            while (!turnOver) {
                int roll = random.nextInt(6) + 1;
                System.out.println("You have rolled a " + roll);
                if (roll == 1) {
                    turnOver = true;
                } else {
                    turnScore += roll;
                    System.out.println("Would you like to roll or hold?");
                    String decision = scanner.nextLine();
                    if (decision == "hold") {
                        playerTotal += turnScore;
                        turnOver = true;
                    }
                }
            }
            turnScore = 0;
            turnOver = playerTotal >= 100;
            while (!turnOver) {
                int roll = random.nextInt(6) + 1;
                System.out.println("The computer has rolled a " + roll);
                if (roll == 1) {
                    turnOver = true;
                } else {
                    turnScore += roll;
                    if (turnScore >= 20) {
                        computerTotal += turnScore;
                        turnOver = true;
                    }
                }
            }
            System.out.println("Your score is " + playerTotal + " and the computer's score is " + computerTotal);
        }
        System.out.println(playerTotal >= 100 ? "You have won" : "The computer has won");
    }
}
