import java.util.Random;

public class Game {
    static final int SIDES = 6;

    public static void main(String[] args) {
        System.out.println("=========================");
        System.out.println("  CHUTES  AND  LADDERS");
        System.out.println("=========================");
        Board board = new Board("chutes_and_ladders.txt");
        Random rand = new Random();
        while (true) {
            int p = rand.nextInt(SIDES) + 1;
            System.out.println("Player tosses the die... [" + p + "]");
            board.setPlayerPosition(p);
            int c = rand.nextInt(SIDES) + 1;
            System.out.println("Computer tosses the die... [" + c + "]");
            board.setComputerPosition(c);
            board.printBoard();
            System.out.println("Player -> " + board.getPlayerPosition());
            System.out.println("Computer -> " + board.getComputerPosition() + "\n");
        }
    }
}
