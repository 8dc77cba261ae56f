import java.util.Random;

public class Game {
    static Random rand = new Random();
    static Board board;

    static void playerTurn() {
        int n = rand.nextInt(6) + 1;
        System.out.println("PLAYER rolls " + n);
        board.setPlayerPosition(n);
    }

    static void computerTurn() {
        int n = rand.nextInt(6) + 1;
        System.out.println("COMPUTER rolls " + n);
        board.setComputerPosition(n);
    }

    public static void main(String[] args) throws Exception {
        board = new Board("jumps.txt");
        boolean heads = rand.nextBoolean();
        System.out.println((heads ? "PLAYER" : "COMPUTER") + " goes first");
        while (true) {
            if (heads) { playerTurn(); computerTurn(); }
            else { computerTurn(); playerTurn(); }
            System.out.println("Standings -> PLAYER: " + board.getPlayerPosition() + "  COMPUTER: " + board.getComputerPosition());
            board.printBoard();
            Thread.sleep(80);
        }
    }
}
