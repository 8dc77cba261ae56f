import java.security.SecureRandom;
import java.util.Scanner;

abstract class Contestant {
    private static final SecureRandom DIE = new SecureRandom();
    String label;
    int score = 0;

    abstract boolean wantsMore(int total);

    void play() {
        int total = 0;
        do {
            int face = DIE.nextInt(6) + 1;
            System.out.println(label + " -> " + face);
            if (face == 1) {
                System.out.println(label + " forfeits " + total + " point(s).");
                return;
            }
            total += face;
        } while (wantsMore(total));
        score += total;
        System.out.println(label + " banks " + total + " point(s).");
    }
}

class Person extends Contestant {
    private Scanner in = new Scanner(System.in);

    Person() { label = "User"; }

    boolean wantsMore(int total) {
        while (true) {
            System.out.print("Turn total is " + total + ". (r)oll / (b)ank: ");
            String s = in.nextLine().trim();
            if (s.equalsIgnoreCase("r")) return true;
            if (s.equalsIgnoreCase("b")) return false;
            System.out.println("Invalid input.");
        }
    }
}

class Robot extends Contestant {
    Robot() { label = "Computer"; }

    boolean wantsMore(int total) { return total < 20; }
}

public class Pig {
    public static void main(String[] args) {
        Contestant[] both = { new Person(), new Robot() };
        for (int i = 0; ; i++) {
            Contestant c = both[i % 2];
            c.play();
            System.out.println("Standings: User " + both[0].score + "/100, Computer " + both[1].score + "/100");
            if (c.score >= 100) {
                System.out.println(c.label + " wins the game.");
                break;
            }
        }
    }
}
