import java.util.Random;
import java.util.Scanner;

public class Pig {
    private static final int TARGET = 100;
    private static final int HOLD_AT = 20;
    private static final Random RANDOM = new Random();
    private static final Scanner IN = new Scanner(System.in);

    private static boolean askRoll() {
        while (true) {
            System.out.print("Roll (r), hold (h) or quit (q)? ");
            String line = IN.hasNextLine() ? IN.nextLine().trim().toLowerCase() : "q";
            if (line.equals("r") || line.equals("roll")) return true;
            if (line.equals("h") || line.equals("hold")) return false;
            if (line.equals("q")) {
                System.out.println("Goodbye.");
                System.exit(0);
            }
            System.out.println("Sorry, I didn't understand \"" + line + "\".");
        }
    }

    public static void main(String[] args) {
        int user = 0;
        int computer = 0;
        while (user < TARGET && computer < TARGET) {
            int total = 0;
            do {
                int roll = RANDOM.nextInt(6) + 1;
                total = roll == 1 ? 0 : total + roll;
                System.out.println("You rolled " + roll + "; turn total is " + total + ".");
            } while (total > 0 && askRoll());
            System.out.println("Your score: " + user + " + " + total + " = " + (user + total));
            user += total;
            if (user >= TARGET) {
                System.out.println("Computer's score: " + computer);
                break;
            }

            total = 0;
            System.out.print("Computer rolls:");
            do {
                int roll = RANDOM.nextInt(6) + 1;
                total = roll == 1 ? 0 : total + roll;
                System.out.print(" " + roll);
            } while (total > 0 && total < HOLD_AT);
            System.out.println(total == 0 ? " ...bust" : " ...holds");
            System.out.println("Computer's score: " + computer + " + " + total + " = " + (computer + total));
            computer += total;
            System.out.println();
        }
        System.out.println((user >= TARGET ? "You" : "The computer") + " reached " + TARGET + " first and won.");
    }
}
