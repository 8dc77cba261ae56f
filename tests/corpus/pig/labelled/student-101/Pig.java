import java.util.Random;
import java.util.Scanner;

abstract class Contestant {
    static Random random = new Random();
    int score;

    abstract String label();
    abstract boolean wantsMore(int turnTotal);

    void takeTurn() {
        int turnTotal = 0;
        do {
            int value = random.nextInt(6) + 1;
            if (value == 1) {
                System.out.println(label() + " rolled 1 and forfeits the turn.");
                return;
            }
            turnTotal += value;
            System.out.println(label() + " rolled " + value + " (turn total " + turnTotal + ")");
        } while (wantsMore(turnTotal));
        score += turnTotal;
        System.out.println(label() + " holds, adding " + turnTotal + ".");
    }
}

class Person extends Contestant {
    Scanner in = new Scanner(System.in);
    String label() { return "Player 1"; }
    boolean wantsMore(int turnTotal) {
        while (true) {
            System.out.print("Continue rolling? (yes/no) ");
            String s = in.nextLine().trim();
            if (s.equalsIgnoreCase("yes")) return true;
            if (s.equalsIgnoreCase("no")) return false;
            System.out.println("Please answer yes or no.");
        }
    }
}

class Machine extends Contestant {
    String label() { return "Computer"; }
    boolean wantsMore(int turnTotal) { return turnTotal < 20; }
}

public class Pig {
    public static void main(String[] args) {
        Contestant a = new Person(), b = new Machine(), now = a;
        while (true) {
            now.takeTurn();
            System.out.println("Scoreboard -- " + a.label() + ": " + a.score + ", " + b.label() + ": " + b.score);
            if (now.score >= 100) break;
            now = (now == a) ? b : a;
        }
        System.out.println(now.label() + " wins!");
    }
}
