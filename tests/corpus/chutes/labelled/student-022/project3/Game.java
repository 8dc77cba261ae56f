import java.io.IOException;
import java.util.Random;

public class Game {
    public static void main(String[] args) throws IOException {
        Board doska = new Board("conf.txt");
        Random random = new Random();
        while (doska.getPlayerPosition() < doska.getBoardSize() && doska.getComputerPosition() < doska.getBoardSize()) {
            int kubik = random.nextInt(6) + 1;
            System.out.println("On cube of player is " + kubik);
            doska.setPlayerPosition(kubik);
            kubik = random.nextInt(6) + 1;
            System.out.println("On cube of computer is " + kubik);
            doska.setComputerPosition(kubik);
            doska.printBoard();
        }
    }
}
