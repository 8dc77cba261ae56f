import java.util.*;

public class Game {
    static int roll() {
        List<Integer> die = Arrays.asList(1, 2, 3, 4, 5, 6);
        Collections.shuffle(die);
        return die.get(0);
    }

    public static void main(String[] args) {
        Board board = new Board("sixty.txt");
        while (true) {
            int n = roll();
            System.out.println("Your roll is " + n);
            board.setPlayerPosition(n);
            System.out.println("Your tile is " + board.getPlayerPosition());
            n = roll();
            System.out.println("Your opponent's roll is " + n);
            board.setComputerPosition(n);
            System.out.println("Your opponent's tile is " + board.getComputerPosition());
            board.printBoard();
        }
    }
}
