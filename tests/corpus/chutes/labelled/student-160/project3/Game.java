import java.util.Random;

public class Game {
    private Board board;
    private Random dice = new Random();

    public Game() throws Exception {
        board = new Board("map.txt");
    }

    public void play() {
        while (true) {
            int p = dice.nextInt(6) + 1;
            System.out.println("[Player] rolled " + p);
            board.setPlayerPosition(p);
            int c = dice.nextInt(6) + 1;
            System.out.println("[Computer] rolled " + c);
            board.setComputerPosition(c);
            System.out.println("[Player] space " + board.getPlayerPosition());
            System.out.println("[Computer] space " + board.getComputerPosition());
            board.printBoard();
        }
    }

    public static void main(String[] args) throws Exception {
        new Game().play();
    }
}
