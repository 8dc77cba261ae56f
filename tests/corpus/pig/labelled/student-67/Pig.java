import java.util.Random;
import java.util.Scanner;

public class Pig {
    static int humanScore = 0;
    static int computerScore = 0;
    static Random dice = new Random();
    static Scanner userInput = new Scanner(System.in);

    public static void main(String[] args) {
        while (true) {
            human();
            if (checkWin()) break;
            computer();
            if (checkWin()) break;
        }
    }

    static boolean checkWin() {
        System.out.println("Human score: " + humanScore + "   Computer score: " + computerScore);
        if (humanScore >= 100) System.out.println("Human wins the game!");
        if (computerScore >= 100) System.out.println("Computer wins the game!");
        return humanScore >= 100 || computerScore >= 100;
    }

    static void human() {
        int round = 0;
        String c;
        do {
            int d = dice.nextInt(6) + 1;
            System.out.println("Human rolls a " + d);
            if (d == 1) return;
            round += d;
            System.out.print("Round total " + round + ". (R)oll or (H)old: ");
            c = userInput.next();
        } while (c.equalsIgnoreCase("r"));
        humanScore += round;
    }

    static void computer() {
        int round = 0;
        do {
            int d = dice.nextInt(6) + 1;
            System.out.println("Computer rolls a " + d);
            if (d == 1) return;
            round += d;
        } while (round < 20);
        System.out.println("Computer holds with " + round);
        computerScore =+ round;
    }
}
