import java.util.*;

public class Pig {
    static Scanner in = new Scanner(System.in);
    static Random rand = new Random();

    public static void main(String[] args) {
        String again;
        do {
            playGame();
            System.out.print("Play another game? (y/n) ");
            again = in.hasNext() ? in.next() : "n";
        } while (again.equalsIgnoreCase("y"));
        System.out.println("Thanks for playing.");
    }

    static void playGame() {
        int u = 0, c = 0;
        while (u < 100 && c < 100) {
            int t = 0, count = 0;
            System.out.println("Your turn:");
            while (true) {
                int d = rand.nextInt(6) + 1;
                System.out.println("Roll #" + (++count) + ": " + d);
                if (d == 1) { t = 0; break; }
                t += d;
                System.out.print("Turn total " + t + " - roll or hold? (r/h) ");
                if (in.next().equalsIgnoreCase("h")) break;
            }
            u += t;
            if (u < 100) {
                t = 0;
                count = 0;
                System.out.println("Computer's turn:");
                while (t < 20) {
                    int d = rand.nextInt(6) + 1;
                    System.out.println("Roll #" + (++count) + ": " + d);
                    if (d == 1) { t = 0; break; }
                    t += d;
                }
                c += t;
            }
            System.out.println("Score (you-computer): " + u + "-" + c);
        }
        if (u >= 100) System.out.println("You win by " + (u - c) + " points!");
        else System.out.println("The computer wins by " + (c - u) + " points!");
    }
}
