import java.util.Scanner;

/*
 * Assignment 4
 * Plays the dice game Pig
 */
public class Pig {
    public static int rollDice(int sides) {
        return (int) (Math.random() * sides) + 1;
    }

    public static int simulateComputer() {
        int total = 0;
        while (total < 20) {
            int roll = rollDice(6);
            if (roll == 1) {
                return 0;
            }
            total += roll;
        }
        return total;
    }

    public static void main(String[] args) {
        Scanner scnr = new Scanner(System.in);
        int userPts = 0;
        int compPts = 0;
        while (userPts < 100 && compPts < 100) {
            int total = 0;
            int roll = rollDice(6);
            System.out.println("You rolled: " + roll);
            while (roll != 1) {
                total += roll;
                System.out.println("Current turn: " + total);
                System.out.println("Keep going? (yes/no)");
                if (scnr.next().toLowerCase().startsWith("n")) {
                    userPts += total;
                    break;
                }
                roll = rollDice(6);
                System.out.println("You rolled: " + roll);
            }
            if (userPts < 100) {
                int gained = simulateComputer();
                compPts += gained;
                System.out.println("The computer scored " + gained + " this turn.");
            }
            System.out.println("Your points: " + userPts);
            System.out.println("Computer points: " + compPts);
        }
        System.out.println(userPts >= 100 ? "Congrats, you won!" : "The computer won this time.");
    }
}
