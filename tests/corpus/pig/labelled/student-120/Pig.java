import java.util.Random;
import java.util.Scanner;

public class Pig {
    static Random rand = new Random();
    static Scanner scan = new Scanner(System.in);
    static int playerTotal = 0;
    static int aiTotal = 0;

    public static void main(String[] args) {
        while (playerTotal < 100 && aiTotal < 100) {
            playerTurn();
            if (playerTotal < 100) {
                aiTurn();
            }
            System.out.println("Player score: " + playerTotal + " --- AI score: " + aiTotal);
        }
        if (playerTotal >= 100) {
            System.out.println("Player has won!");
        } else {
            System.out.println("AI has won!");
        }
    }

    public static void playerTurn() {
        int round = 0;
        while (true) {
            int roll = rand.nextInt(6) + 1;
            System.out.println("Player rolls " + roll);
            if (roll == 1) {
                System.out.println("Player gets nothing");
                return;
            }
            round += roll;
            System.out.println("Would you like to roll again? Y or N");
            if (!scan.next().equalsIgnoreCase("Y")) {
                playerTotal += round;
                return;
            }
        }
    }

    public static void aiTurn() {
        int round = 0;
        while (round < 20) {
            int roll = rand.nextInt(6) + 1;
            System.out.println("AI rolls " + roll);
            if (roll == 1) {
                System.out.println("AI gets nothing");
                return;
            }
            round += roll;
        }
        System.out.println("AI holds at " + round);
        aiTotal += round;
    }
}
