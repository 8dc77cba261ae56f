import java.io.FileNotFoundException;

public class Game {
    public static int rollDice() {
        return (int) Math.floor(Math.random() * 6) + 1;
    }

    public static void main(String[] args) throws FileNotFoundException {
        Board gameBoard = new Board("layout.txt");
        while (gameBoard.getComputerPosition() < gameBoard.getBoardSize()) {
            int playerRoll = rollDice();
            System.out.println("The player rolled a " + playerRoll + "!");
            gameBoard.setPlayerPosition(playerRoll);
            int computerRoll = rollDice();
            System.out.println("The computer rolled a " + computerRoll + "!");
            gameBoard.setComputerPosition(computerRoll);
            System.out.println("Player's new position: " + gameBoard.getPlayerPosition());
            System.out.println("Computer's new position: " + gameBoard.getComputerPosition());
            gameBoard.printBoard();
            System.out.println("------------------------------");
        }
    }
}
