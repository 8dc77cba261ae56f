import java.util.Random;

public class Game {
    public static void main(String[] args) {
        Board board = new Board(args.length > 0 ? args[0] : "board.txt");
        Random dice = new Random();
        int round = 0;
        while (board.getPlayerPosition() < board.getBoardSize() && board.getComputerPosition() < board.getBoardSize()) {
            round++;
            System.out.println("\nROUND " + round);
            int a = dice.nextInt(6) + 1;
            board.setPlayerPosition(a);
            int b = dice.nextInt(6) + 1;
            board.setComputerPosition(b);
            System.out.printf("%-10s%6s%8s%n", "", "Roll", "Square");
            System.out.printf("%-10s%6d%8d%n", "Player", a, board.getPlayerPosition());
            System.out.printf("%-10s%6d%8d%n", "Computer", b, board.getComputerPosition());
            board.printBoard();
        }
    }
}
