import java.util.Random;
import java.util.Scanner;

public class Pig {
    private static final Random RNG = new Random(2024);
    private static final Scanner IN = new Scanner(System.in);

    /** Plays one turn and returns what it was worth. */
    private static int takeTurn(boolean isUser) {
        String label = isUser ? "User" : "Computer";
        int subtotal = 0;
        boolean hold = false;
        while (!hold) {
            int value = RNG.nextInt(6) + 1;
            if (value == 1) {
                System.out.printf("%s rolled 1 and busts.%n", label);
                return 0;
            }
            subtotal += value;
            System.out.printf("%s rolled %d (subtotal %d).%n", label, value, subtotal);
            if (isUser) {
                System.out.print("Hold? [y/n]: ");
                hold = IN.nextLine().toLowerCase().startsWith("y");
            } else {
                hold = subtotal >= 20;
            }
        }
        System.out.printf("%s holds.%n", label);
        return subtotal;
    }

    public static void main(String[] args) {
        int user = 0, computer = 0;
        for (int turn = 0; Math.max(user, computer) < 100; turn++) {
            if (turn % 2 == 0) user += takeTurn(true);
            else computer += takeTurn(false);
            System.out.printf("Totals -- User: %d, Computer: %d%n%n", user, computer);
        }
        System.out.println(user > computer ? "User wins." : "Computer wins.");
    }
}
