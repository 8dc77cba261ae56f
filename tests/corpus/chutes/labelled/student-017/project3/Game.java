import java.io.FileNotFoundException;

public class Game {
    /**
     * @return the dice
     */
    public static int rollDice() {
        return (int) (Math.random() * 6) + 1;
    }

    public static void playRound(Board b) {
        System.out.println("Player Rolled: " + rollDice());
        b.setPlayerPosition(rollDice());
        System.out.println("Computer Rolled: " + rollDice());
        b.setComputerPosition(rollDice());
        System.out.println("Player Location: " + b.getPlayerPosition());
        System.out.println("Computer Location: " + b.getComputerPosition());
        b.printBoard();
    }

    public static void main(String[] args) throws FileNotFoundException {
        if (args.length == 0) {
            System.out.println("Usage: java Game <config file>");
            return;
        }
        Board b = new Board(args[0]);
        while (b.getPlayerPosition() <= b.getBoardSize() && b.getComputerPosition() <= b.getBoardSize())
            playRound(b);
    }
}
