import java.util.Random;

public class Game
{
    public static void main(String[] args)
    {
        Board gameBoard = new Board("configuration.txt");
        Random generator = new Random();
        int playerDice = generator.nextInt(6) + 1;
        int computerDice = generator.nextInt(6) + 1;

        while (gameBoard.getPlayerPosition() <= 100 && gameBoard.getComputerPosition() <= 100)
        {
            System.out.println("The player has rolled a " + playerDice + ".");
            gameBoard.setPlayerPosition(playerDice);
            System.out.println("The computer has rolled a " + computerDice + ".");
            gameBoard.setComputerPosition(computerDice);
            System.out.println("The player is on tile " + gameBoard.getPlayerPosition() + ".");
            System.out.println("The computer is on tile " + gameBoard.getComputerPosition() + ".");
            gameBoard.printBoard();
        }
    }
}
