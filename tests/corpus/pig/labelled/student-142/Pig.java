import java.util.Random;
import java.util.Scanner;

abstract class Contestant {
    static final Random DIE = new Random();
    int score = 0;

    abstract String label();
    abstract boolean wantsMore(int turnTotal);

    void takeTurn() {
        int turnTotal = 0;
        do {
            int pips = DIE.nextInt(6) + 1;
            if (pips == 1) {
                System.out.println(label() + " rolled a one! No points.");
                return;
            }
            turnTotal += pips;
            System.out.println(label() + " rolled a " + pips + ".");
        } while (wantsMore(turnTotal));
        System.out.println(label() + " held: " + score + " + " + turnTotal + " = " + (score + turnTotal));
        score += turnTotal;
    }
}

class Person extends Contestant {
    private final Scanner in = new Scanner(System.in);
    String label() { return "You"; }
    boolean wantsMore(int turnTotal) {
        while (true) {
            System.out.print("You could hold for " + turnTotal + ". Type \"roll\" or \"hold\": ");
            String word = in.nextLine().trim();
            if (word.equalsIgnoreCase("roll")) return true;
            if (word.equalsIgnoreCase("hold")) return false;
            System.out.println("I don't understand that.");
        }
    }
}

class Machine extends Contestant {
    String label() { return "The computer"; }
    boolean wantsMore(int turnTotal) { return turnTotal < 20; }
}

public class Pig {
    public static void main(String[] args) {
        Contestant[] all = { new Person(), new Machine() };
        while (true) {
            for (Contestant c : all) {
                c.takeTurn();
                System.out.println("Standings: You (" + all[0].score + ") vs Computer (" + all[1].score + ")");
                if (c.score >= 100) {
                    System.out.println(c.label() + " won!");
                    System.exit(0);
                }
            }
        }
    }
}
