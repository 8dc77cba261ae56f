import java.util.Random;
import java.util.Scanner;

public class Pig {
    Random rnd = new Random();
    Scanner scn = new Scanner(System.in);
    int score;
    int compScore;

    void userTurn() {
        int turnScore = 0;
        while (true) {
            int rollScore = rnd.nextInt(6) + 1;
            System.out.println("You rolled " + rollScore + ".");
            if (rollScore == 1) {
                System.out.println("No points for you.");
                return;
            }
            turnScore += rollScore;
            System.out.print("Turn score: " + turnScore + ". Hold or roll? [h/r] ");
            if (scn.nextLine().startsWith("h")) {
                score += rollScore;
                return;
            }
        }
    }

    void compTurn() {
        int turnScore = 0;
        while (turnScore < 20) {
            int rollScore = rnd.nextInt(6) + 1;
            System.out.println("Computer rolled " + rollScore + ".");
            if (rollScore == 1) {
                System.out.println("No points for the computer.");
                return;
            }
            turnScore += rollScore;
        }
        compScore += turnScore;
    }

    void run() {
        while (score < 100) {
            userTurn();
            if (score < 100) compTurn();
            System.out.println("Overall: you " + score + ", computer " + compScore);
        }
        if (score > compScore) System.out.println("You win!");
        else System.out.println("The computer wins!");
    }

    public static void main(String[] args) {
        new Pig().run();
    }
}
