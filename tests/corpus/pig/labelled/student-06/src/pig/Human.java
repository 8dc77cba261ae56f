package pig;

import java.util.Scanner;

public class Human extends Player {
    private final Scanner in;

    Human(Scanner in) {
        super("Player");
        this.in = in;
    }

    @Override
    boolean wantsMore(int total) {
        while (true) {
            System.out.print("Bank " + total + " (b) or throw again (t)? ");
            String s = in.nextLine().trim().toLowerCase();
            if (s.equals("t")) return true;
            if (s.equals("b")) return false;
        }
    }
}
