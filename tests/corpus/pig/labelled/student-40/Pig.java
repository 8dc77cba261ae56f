import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        Random roller = new Random();
        int player = 0;
        int enemy = 0;
        while (true) {
            int stash = 0;
            int roll = roller.nextInt(6) + 1;
            while (roll != 1) {
                stash += roll;
                System.out.println("You rolled " + roll + ". Stash: " + stash);
                System.out.print("ROLL or HOLD: ");
                if (reader.next().equalsIgnoreCase("hold")) {
                    player += stash;
                    break;
                }
                roll = roller.nextInt(6) + 1;
            }
            System.out.println("[You " + player + "] [Computer " + enemy + "]");
            if (player >= 100) {
                System.out.println("You win this game of Pig.");
                return;
            }
            stash = 0;
            while (stash < 20) {
                roll = roller.nextInt(6) + 1;
                System.out.println("Computer rolled " + roll + ".");
                if (roll == 1) {
                    stash = 0;
                    break;
                }
                stash += roll;
            }
            enemy += stash;
            System.out.println("[You " + player + "] [Computer " + enemy + "]");
            if (enemy > 100) {
                System.out.println("Computer wins this game of Pig.");
                return;
            }
        }
    }
}
