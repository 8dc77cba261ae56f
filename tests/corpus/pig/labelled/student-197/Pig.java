import java.util.Random;
import java.util.Scanner;

public class Pig {
    static int userScore, userTurnTotal;
    static int compScore, compTurnTotal;
    static Random g = new Random();
    static Scanner kbd = new Scanner(System.in);

    public static void main(String[] args) {
        while (userScore < 100 && compScore < 100) {
            doUser();
            if (userScore < 100) doComp();
            System.out.println("SCORES: User " + userScore + " Computer " + compScore);
        }
        if (userScore >= 100) System.out.println("The user wins the game");
        else System.out.println("The computer wins the game");
    }

    static void doUser() {
        while (true) {
            int die = g.nextInt(6) + 1;
            System.out.println("User rolled " + die);
            if (die == 1) {
                System.out.println("Turn ends with no points");
                return;
            }
            userTurnTotal += die;
            System.out.println("Turn total: " + userTurnTotal);
            System.out.print("ROLL or HOLD: ");
            if (kbd.next().toUpperCase().charAt(0) == 'H') {
                userScore += userTurnTotal;
                userTurnTotal = 0;
                return;
            }
        }
    }

    static void doComp() {
        compTurnTotal = 0;
        for (int i = 0; i < 4 && compTurnTotal < 20; i++) {
            int die = g.nextInt(6) + 1;
            System.out.println("Computer rolled " + die);
            if (die == 1) {
                System.out.println("Turn ends with no points");
                return;
            }
            compTurnTotal += die;
        }
        System.out.println("Computer holds");
        compScore += compTurnTotal;
    }
}
