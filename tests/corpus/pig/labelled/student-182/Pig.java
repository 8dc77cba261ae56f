import java.util.Random;
import java.util.Scanner;

abstract class Contestant {
    static Random die = new Random();
    String title;
    int score = 0;

    abstract boolean wantsMore(int turnTotal);

    void play() {
        System.out.println("\n" + title + " is up.");
        int turnTotal = 0;
        do {
            int pips = die.nextInt(6) + 1;
            System.out.println("  roll: " + pips);
            if (pips == 1) {
                System.out.println("  wiped out");
                return;
            }
            turnTotal += pips;
        } while (wantsMore(turnTotal));
        score += turnTotal;
        System.out.println("  banked " + turnTotal);
    }
}

class Person extends Contestant {
    Scanner in = new Scanner(System.in);
    Person() { title = "Player 1"; }
    boolean wantsMore(int turnTotal) {
        System.out.print("  Risk your " + turnTotal + " on another roll? (y/n): ");
        return in.next().toLowerCase().startsWith("y");
    }
}

class Robot extends Contestant {
    Robot() { title = "Player 2 (CPU)"; }
    boolean wantsMore(int turnTotal) { return turnTotal < 20; }
}

public class Pig {
    public static void main(String[] args) {
        Contestant[] all = { new Person(), new Robot() };
        while (true) {
            for (Contestant c : all) {
                c.play();
                for (Contestant k : all) System.out.println(k.title + ": " + k.score + " pts");
                if (c.score >= 100) {
                    System.out.println(c.title + " wins!");
                    return;
                }
            }
        }
    }
}
