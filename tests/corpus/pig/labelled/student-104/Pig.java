import java.util.Scanner;
import java.util.Random;

public class Pig {
    static Scanner in = new Scanner(System.in);
    static Random gen = new Random();

    public static void main(String[] args) {
        String more;
        do {
            playGame();
            System.out.print("Play another game? (y/n) ");
            more = in.hasNext() ? in.next() : "n";
        } while (more.equalsIgnoreCase("y"));
        System.out.println("Thanks for playing.");
    }

    static void playGame() {
        int p = 0, c = 0;
        while (p < 100 && c < 100) {
            System.out.println("\nCurrent scores: Computer " + c + ", You " + p);
            int t = 0;
            while (true) {
                int d = gen.nextInt(6) + 1;
                if (d == 1) {
                    System.out.println("Oh no, you rolled a 1! You stay at " + p + ".");
                    break;
                }
                t += d;
                System.out.println("You rolled a " + d + ". If you hold now you will have " + (p + t) + ".");
                System.out.print("r to roll, h to hold: ");
                if (in.next().equalsIgnoreCase("h")) {
                    p += t;
                    break;
                }
            }
            if (p >= 100) break;
            t = 0;
            System.out.print("Computer rolls:");
            while (t < 20) {
                int d = gen.nextInt(6) + 1;
                System.out.print(" " + d);
                if (d == 1) {
                    t = 0;
                    break;
                }
                t += d;
            }
            System.out.println(t == 0 ? " ...bust" : " ...holds");
            c += t;
        }
        System.out.println("Final scores: Computer " + c + ", You " + p);
        System.out.println(p >= 100 ? "Well done, you won!" : "The computer won this time.");
    }
}
