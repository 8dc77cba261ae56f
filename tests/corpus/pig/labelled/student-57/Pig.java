import java.util.Random;
import java.util.Scanner;

public class Pig {
    static Scanner in = new Scanner(System.in);
    static Random rnd = new Random();

    public static void main(String[] args) {
        String more;
        do {
            playGame();
            System.out.print("Play another game? (y/n): ");
            more = in.next();
        } while (more.equalsIgnoreCase("y"));
        System.out.println("Thanks for playing!");
    }

    static void playGame() {
        int u = 0, c = 0;
        while (true) {
            System.out.println("\nCurrent scores - You: " + u + ", Computer: " + c);
            int tt = 0, d;
            while ((d = rnd.nextInt(6) + 1) != 1) {
                tt += d;
                System.out.print("You rolled " + d + " (turn total " + tt + "). Roll again? (y/n): ");
                if (!in.next().equalsIgnoreCase("y")) break;
            }
            if (d == 1) System.out.println("You rolled 1 and lost the turn.");
            else u += tt;
            if (u >= 100) {
                System.out.println("You win with " + u + " points! The computer had " + c + ".");
                return;
            }
            tt = 0;
            while (tt < 20 && (d = rnd.nextInt(6) + 1) != 1) {
                tt += d;
                System.out.println("Computer rolled " + d + " (turn total " + tt + ").");
            }
            if (d == 1) System.out.println("Computer rolled 1 and lost the turn.");
            else c += tt;
            if (c >= 100) {
                System.out.println("Computer wins with " + c + " points! You had " + u + ".");
                return;
            }
        }
    }
}
