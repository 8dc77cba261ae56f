import java.util.Random;
import java.util.Scanner;

public class Pig {
    static int userScore = 0;
    static int compScore = 0;
    static Random random = new Random();
    static Scanner keyboard = new Scanner(System.in);

    public static void main(String[] args) {
        while (userScore < 100 && compScore < 100) {
            userGo();
            if (userScore < 100) compGo();
            System.out.println("User Score = " + userScore);
            System.out.println("Computer Score = " + compScore);
        }
        if (userScore > compScore) System.out.println("User has won!!");
        else System.out.println("Computer has won!!");
    }

    static void userGo() {
        int turnScore = 0;
        while (true) {
            int roll = random.nextInt(6) + 1;
            System.out.println("User rolls a " + roll);
            if (roll == 1) {
                System.out.println("You lose your points!");
                userScore = 0;
                return;
            }
            turnScore += roll;
            System.out.println("Would you like to roll again? (Y/N)");
            char ch = keyboard.next().charAt(0);
            if (ch == 'N' || ch == 'n') {
                userScore += turnScore;
                return;
            }
        }
    }

    static void compGo() {
        int turnScore = 0;
        while (turnScore < 20) {
            int roll = random.nextInt(6) + 1;
            System.out.println("Computer rolls a " + roll);
            if (roll == 1) {
                System.out.println("Computer loses its points!");
                return;
            }
            turnScore += roll;
        }
        compScore += turnScore;
    }
}
