import java.util.Random;

public class Game {
    static void report(String who, int expected, int actual) {
        if (actual > expected) System.out.println("Yo ho! " + who + " climbs the rope ladder!");
        if (actual < expected) System.out.println("Blimey! " + who + " is swept down a chute!");
        System.out.println(who + " drops anchor at " + actual);
    }

    public static void main(String[] args) {
        System.out.println("~~~ CHUTES & LADDERS: PIRATE EDITION ~~~\nWho will win the treasure?");
        Board sea = new Board("map.txt");
        Random bones = new Random();
        while (true) {
            int r = Math.abs(bones.nextInt() % 6) + 1;
            int expected = sea.getPlayerPosition() + r;
            System.out.println("Captain Player casts the bones: " + r);
            sea.setPlayerPosition(r);
            report("Captain Player", expected, sea.getPlayerPosition());

            r = Math.abs(bones.nextInt() % 6) + 1;
            expected = sea.getComputerPosition() + r;
            System.out.println("Admiral Computer casts the bones: " + r);
            sea.setComputerPosition(r);
            report("Admiral Computer", expected, sea.getComputerPosition());

            sea.printBoard();
        }
    }
}
