import java.util.Random;
import java.util.Scanner;

public class Pig {
    static int userScore, compScore, userTurn;
    static Random rand = new Random();
    static Scanner scnr = new Scanner(System.in);

    public static void main(String[] args) {
        while (true) {
            user();
            if (userScore >= 100) {
                show();
                System.out.println("User wins the game!");
                break;
            }
            comp();
            show();
            if (compScore >= 100) {
                System.out.println("Computer wins the game!");
                break;
            }
        }
    }

    static void show() {
        System.out.println("User score: " + userScore + "\tComputer score: " + compScore);
    }

    static void user() {
        while (true) {
            int r = rand.nextInt(6) + 1;
            System.out.println("User rolled: " + r);
            if (r == 1) {
                userTurn = 0;
                return;
            }
            userTurn += r;
            System.out.println("Roll again (r) or hold (h)?");
            if (scnr.next().equals("h")) {
                userScore += userTurn;
                return;
            }
        }
    }

    static void comp() {
        int t = 0;
        while (t < 20) {
            int r = rand.nextInt(6) + 1;
            System.out.println("Computer rolled: " + r);
            if (r == 1) return;
            t += r;
        }
        compScore += t;
    }
}
