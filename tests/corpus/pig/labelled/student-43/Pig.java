import java.util.Scanner;

// Lab 5 - Pig
public class Pig {
    public static final int GOAL = 100;
    public static final int LIMIT = 20;

    public static int roll() {
        return (int) (Math.random() * 6) + 1;
    }

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        int p = 0;
        int c = 0;
        while (true) {
            System.out.println("\nPlayer " + p + " | Computer " + c);
            int t = 0;
            boolean going = true;
            while (going) {
                int n = roll();
                System.out.println("Player rolls " + n + ".");
                if (n == 1) {
                    System.out.println("Turn over.");
                    going = false;
                } else {
                    t += n;
                    System.out.print("(" + t + " this turn) Enter 1 to roll, 2 to hold: ");
                    if (console.nextInt() == 2) {
                        p += t;
                        going = false;
                    }
                }
            }
            if (p >= GOAL) {
                System.out.println("Player wins " + p + " to " + c + "!");
                return;
            }
            t = 0;
            int n = 0;
            while (t <= LIMIT && n != 1) {
                n = roll();
                System.out.println("Computer rolls " + n + ".");
                t += n;
            }
            if (n == 1) {
                System.out.println("Turn over.");
            } else {
                System.out.println("Computer holds.");
                c += t;
            }
            if (c >= GOAL) {
                System.out.println("Computer wins " + c + " to " + p + "!");
                return;
            }
        }
    }
}
