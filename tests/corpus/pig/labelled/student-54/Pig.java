import java.util.Random;
import java.util.Scanner;

public class Pig {
    static Random random = new Random();
    static Scanner scanner = new Scanner(System.in);

    public static void main(String[] args) {
        int playerPoints = 0;
        int computerPoints = 0;
        while (playerPoints < 100 && computerPoints < 100) {
            playerPoints = playerRound(playerPoints);
            computerPoints = computerRound(computerPoints);
            System.out.println("----------------------------");
            System.out.println("Player points: " + playerPoints);
            System.out.println("Computer points: " + computerPoints);
            System.out.println("----------------------------");
        }
        if (computerPoints >= 100) {
            System.out.println("Computer has won!");
        } else {
            System.out.println("Player has won!");
        }
    }

    // returns the new score
    public static int playerRound(int start) {
        int now = start;
        String reply = "R";
        while (!reply.equals("H")) {
            int dice = random.nextInt(6) + 1;
            System.out.println("Player dice: " + dice);
            if (dice == 1) {
                return start;
            }
            now += dice;
            System.out.print("Round points " + (now - start) + ". Enter R to roll again or H to hold: ");
            reply = scanner.next().toUpperCase();
        }
        return now;
    }

    public static int computerRound(int start) {
        int now = start;
        while (now - start < 20) {
            int dice = random.nextInt(6) + 1;
            System.out.println("Computer dice: " + dice);
            if (dice == 1) {
                return start;
            }
            now += dice;
        }
        return now;
    }
}
