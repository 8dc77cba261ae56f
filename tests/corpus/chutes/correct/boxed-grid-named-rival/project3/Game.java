import java.util.Random;
import java.util.concurrent.TimeUnit;

public class Game {
    static int[] faces = {1, 2, 3, 4, 5, 6};

    static int toss() {
        return faces[new Random().nextInt(faces.length)];
    }

    public static void main(String[] args) throws InterruptedException {
        Board board = new Board("./data.dat");
        System.out.println("Hero (P) is the player and Gizmotron (C) is the computer.");
        while (board.getPlayerPosition() < board.getBoardSize() && board.getComputerPosition() < board.getBoardSize()) {
            int x = toss();
            System.out.println("Hero got a " + x);
            board.setPlayerPosition(x);
            int y = toss();
            System.out.println("Gizmotron got a " + y);
            board.setComputerPosition(y);
            System.out.println("Hero stands on " + board.getPlayerPosition());
            System.out.println("Gizmotron stands on " + board.getComputerPosition());
            board.printBoard();
            TimeUnit.MILLISECONDS.sleep(300);
        }
    }
}
