import java.util.concurrent.ThreadLocalRandom;

public class Game {
    public static void main(String[] args) throws Exception {
        Board brd = new Board("cl.txt");
        while (1 == 1) {
            int a = ThreadLocalRandom.current().nextInt(1, 7);
            System.out.println("Player rolls a " + a + ".");
            brd.setPlayerPosition(a);
            int now = brd.getPlayerPosition();
            if (brd.configuration[now] != 0) {
                // the set method adds so I give it the difference, negative works too
                int diff = brd.configuration[now] - now;
                if (diff > 0) { System.out.println("Player gets a ladder."); }
                else { System.out.println("Player gets a chute."); }
                brd.setPlayerPosition(diff);
            }
            System.out.println("Player ends on " + brd.getPlayerPosition() + ".");

            int b = ThreadLocalRandom.current().nextInt(1, 7);
            System.out.println("Computer rolls a " + b + ".");
            brd.setComputerPosition(b);
            int now2 = brd.getComputerPosition();
            if (brd.configuration[now2] != 0) {
                int diff2 = brd.configuration[now2] - now2;
                if (diff2 > 0) { System.out.println("Computer gets a ladder."); }
                else { System.out.println("Computer gets a chute."); }
                brd.setComputerPosition(diff2);
            }
            System.out.println("Computer ends on " + brd.getComputerPosition() + ".");
            brd.printBoard();
        }
    }
}
