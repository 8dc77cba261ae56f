import java.io.IOException;
import java.security.SecureRandom;

public class Game {

    private static final SecureRandom ZUFALL = new SecureRandom();

    public static void main(String[] args) throws IOException, InterruptedException {
        Board brett = new Board("spielfeld.txt");
        boolean spielerDran = ZUFALL.nextBoolean();
        System.out.println("The coin decides: " + (spielerDran ? "Player" : "Computer") + " begins.");

        while (true) {
            int augen = ZUFALL.nextInt(6) + 1;
            if (spielerDran) {
                System.out.println("The Player dices a " + augen + ".");
                brett.setPlayerPosition(augen);
            } else {
                System.out.println("The Computer dices a " + augen + ".");
                brett.setComputerPosition(augen);
            }
            System.out.println("Actual fields: Player " + brett.getPlayerPosition()
                    + " - Computer " + brett.getComputerPosition());
            brett.printBoard();
            spielerDran = !spielerDran;
            Thread.sleep(150);
        }
    }
}
