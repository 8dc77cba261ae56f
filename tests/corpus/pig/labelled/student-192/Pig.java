import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random random = new Random();
        int playerTotal = 0;
        int computerTotal = 0;

        while (playerTotal < 100 && computerTotal < 100) {
            // player
            int playerTurn = 0;
            while (true) {
                int playerRoll = random.nextInt(6) + 1;
                System.out.println("You rolled a " + playerRoll + ".");
                if (playerRoll == 1) {
                    playerTurn = 0;
                    break;
                }
                playerTurn += playerRoll;
                System.out.print("Turn total: " + playerTurn + "\nRoll again or hold? (r/h): ");
                if (!input.next().equalsIgnoreCase("r")) break;
            }
            playerTotal += playerTurn;

            // computer
            if (playerTotal < 100) {
                int computerTurn = 0;
                int computerRoll = random.nextInt(6) + 1;
                while (computerTurn < 20) {
                    System.out.println("Computer rolled a " + computerRoll + ".");
                    if (computerRoll == 1) {
                        computerTurn = 0;
                        break;
                    }
                    computerTurn += computerRoll;
                }
                computerTotal += computerTurn;
            }
            System.out.println("Scores -> You: " + playerTotal + ", Computer: " + computerTotal + "\n");
        }
        if (playerTotal >= 100) {
            System.out.println("Congratulations! You win!");
        } else {
            System.out.println("Computer wins. Game over.");
        }
    }
}
