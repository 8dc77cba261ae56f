import java.util.Random;
import java.util.Scanner;

public class Pig {
    private static final Random DICE = new Random();
    private static final Scanner KEYBOARD = new Scanner(System.in);

    public static void main(String[] args) {
        int user = 0;
        int computer = 0;
        while (true) {
            user += userTurn();
            if (user >= 100) {
                System.out.println("You win!");
                return;
            }
            computer += computerTurn();
            if (computer >= 100) {
                System.out.println("The computer wins!");
                return;
            }
            System.out.println("You: " + user + ", computer: " + computer);
        }
    }

    private static int userTurn() {
        int total = 0;
        do {
            int roll = roll("You roll");
            if (roll == 1) {
                return 0;
            }
            total += roll;
            System.out.print("Roll (r) or hold (h)? ");
        } while (KEYBOARD.nextLine().equals("r"));
        return total;
    }

    private static int computerTurn() {
        int sum = 0;
        while (sum < 20) {
            int face = roll("The computer rolls");
            if (face == 1) {
                return 0;
            }
            sum += face;
        }
        return sum;
    }

    private static int roll(String who) {
        int shown = DICE.nextInt(6) + 1;
        System.out.println(who + " " + shown + ".");
        return shown;
    }
}
