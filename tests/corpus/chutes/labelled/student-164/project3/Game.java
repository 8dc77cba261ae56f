import java.util.Random;

public class Game {
    public static void main(String[] args) {
        System.out.println("SNAKES AND LADDERS");
        Board board = new Board("snakes.txt");
        Random r = new Random();
        board.printBoard();
        while (true) {
            int go = Math.abs(r.nextInt()) % 6 + 1;
            System.out.println("Player throws " + go);
            board.setPlayerPosition(go);
            go = Math.abs(r.nextInt()) % 6 + 1;
            System.out.println("Computer throws " + go);
            board.setComputerPosition(go);
            board.printBoard();
            System.out.println("Player at " + board.getPlayerPosition() + "; Computer at " + board.getComputerPosition());
        }
    }
}
