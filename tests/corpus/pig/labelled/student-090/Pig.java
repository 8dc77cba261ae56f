import java.util.Random;
import java.util.Scanner;

public class Pig {
    private static final Random RANDOM = new Random(2024);
    private static final Scanner IN = new Scanner(System.in);

    private static int takeTurn(boolean isHuman) {
        int subtotal = 0;
        boolean again = true;
        while (again) {
            int roll = RANDOM.nextInt(6) + 1;
            System.out.println("Roll: " + roll);
            if (roll == 1) {
                System.out.println("Turn total: 0");
                return 0;
            }
            subtotal += roll;
            if (isHuman) {
                System.out.print("Turn total: " + subtotal + "\tRoll/Hold? ");
                again = !IN.nextLine().toLowerCase().startsWith("h");
            } else {
                again = subtotal < 20;
            }
        }
        return subtotal;
    }

    public static void main(String[] args) {
        int a = 0, b = 0;
        boolean human = true;
        while (Math.max(a, b) < 100) {
            System.out.println(human ? "It is your turn." : "It is the computer's turn.");
            if (human) a += takeTurn(true);
            else b += takeTurn(false);
            System.out.println("Your score: " + a);
            System.out.println("Computer's score: " + b);
            human = !human;
        }
        System.out.println(a >= 100 ? "Game over. You won." : "Game over. Computer won.");
    }
}
