import java.util.Random;
import java.util.Scanner;

/**
 * Dice game, human vs. computer.
 */
public class Pig {

    /** Keeps track of one side. */
    static class Side {
        String label;
        int bank = 0;
        int hand = 0;

        Side(String label) { this.label = label; }

        /** @return false when the turn is busted */
        boolean roll(Random r) {
            int v = r.nextInt(600) % 6 + 1;
            hand = v == 1 ? 0 : hand + v;
            System.out.println(label + " | roll: " + v + " | turn: " + hand + " | bank: " + bank);
            return v != 1;
        }

        void hold() {
            bank += hand;
            hand = 0;
        }
    }

    public static void main(String[] args) {
        Random r = new Random();
        Scanner in = new Scanner(System.in);
        Side one = new Side("Player 1");
        Side two = new Side("Player 2 (CPU)");
        while (one.bank < 100 && two.bank < 100) {
            while (one.roll(r)) {
                System.out.print("[R]oll / [H]old > ");
                if (in.next().toUpperCase().startsWith("H")) break;
            }
            one.hold();
            if (one.bank < 100) {
                while (two.roll(r) && two.hand < 20) { }
                two.hold();
            }
            System.out.println(one.label + " = " + one.bank + "; " + two.label + " = " + two.bank);
        }
        System.out.println((one.bank >= 100 ? one : two).label + " wins!");
    }
}
