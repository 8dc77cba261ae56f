import java.util.Scanner;
import java.util.Random;

// Pig dice game, homework 4
public class Pig {
    static int playerScore = 0;
    static int computerScore = 0;
    static Random dice = new Random();
    static Scanner keyboard = new Scanner(System.in);

    public static void main(String[] args) {
        while (true) {
            playerGo();
            showScores();
            if (playerScore >= 100) {
                System.out.println("You reached 100 first. You are the winner!");
                return;
            }
            computerGo();
            showScores();
            if (computerScore >= 100) {
                System.out.println("The computer reached 100 first. You lose.");
                return;
            }
        }
    }

    static void showScores() {
        System.out.println("Your score is " + playerScore + ".");
        System.out.println("The computer's score is " + computerScore + ".\n");
    }

    static void playerGo() {
        int running = 0;
        while (true) {
            int value = 1 + dice.nextInt(6);
            System.out.println("You throw a " + value + ".");
            if (value == 1) {
                System.out.println("Your turn is over.");
                return;
            }
            running += value;
            System.out.print("Would you like to hold with " + running + " points? (y/n): ");
            if (keyboard.nextLine().trim().equalsIgnoreCase("y")) {
                playerScore += running;
                return;
            }
        }
    }

    static void computerGo() {
        int running = 0;
        while (running <= 20) {
            int value = 1 + dice.nextInt(6);
            System.out.println("The computer throws a " + value + ".");
            if (value == 1) {
                System.out.println("The computer's turn is over.");
                return;
            }
            running += value;
        }
        System.out.println("The computer holds with " + running + " points.");
        computerScore += running;
    }
}
