import java.util.Random;

public class Game {
    static int roll_die(String who) {
        int result = new Random().nextInt(6);
        result++;
        System.out.println(who + " rolls a " + result);
        return result;
    }

    public static void main(String[] args) {
        Board the_board = new Board("conf.txt");
        while (the_board.getPlayerPosition() < the_board.getBoardSize()) {
            the_board.setPlayerPosition(roll_die("player"));
            the_board.setComputerPosition(roll_die("computer"));
            System.out.println("standings: player " + the_board.getPlayerPosition() + ", computer " + the_board.getComputerPosition());
            the_board.printBoard();
        }
    }
}
