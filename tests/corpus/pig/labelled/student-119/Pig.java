import java.util.Scanner;

public class Pig {
    static final int WINNING_SCORE = 50; // shorter for testing
    static final int HOLD_AT = 20;

    public static void main(String[] args) {
        Dice dice = new Dice(6);
        Scanner in = new Scanner(System.in);
        int user = 0, computer = 0;
        System.out.println("PIG - first to 100 points");
        while (user < WINNING_SCORE && computer < WINNING_SCORE) {
            System.out.println("Your turn:");
            int total = 0;
            int roll;
            while ((roll = dice.roll()) != 1) {
                total += roll;
                System.out.println("\tRolled a " + roll + " for a turn total of " + total);
                System.out.print("\t'r' to roll, 'h' to hold: ");
                if (in.next().charAt(0) == 'h') break;
            }
            if (roll == 1) System.out.println("\tRolled a 1, no points");
            else user += total;

            if (user < WINNING_SCORE) {
                System.out.println("Computer's turn:");
                total = 0;
                while (total < HOLD_AT && (roll = dice.roll()) != 1) {
                    total += roll;
                    System.out.println("\tRolled a " + roll + " for a turn total of " + total);
                }
                if (roll == 1) System.out.println("\tRolled a 1, no points");
                else computer += total;
            }
            System.out.println("Your total: " + user + ", Computer total: " + computer);
        }
        System.out.println((user >= WINNING_SCORE ? "You win" : "Computer wins") + "!");
    }
}
