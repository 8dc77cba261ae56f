import java.util.Random;

public class Game {
    public static Random randGen = new Random();

    public static int diceRoll() {
        int diceRoll = randGen.nextInt(6) + 1;
        return diceRoll;
    }

    public static void main(String[] args) {
        Board newBoard = new Board("data.txt");
        newBoard.printBoard();
        while ((newBoard.getPlayerPosition() < newBoard.getBoardSize()) || (newBoard.getComputerPosition() < newBoard.getBoardSize())) {
            System.out.println("Player's roll: " + diceRoll());
            newBoard.setPlayerPosition(diceRoll());
            System.out.println("Computer's roll: " + diceRoll());
            newBoard.setComputerPosition(diceRoll());
            System.out.println("Player's spot: " + newBoard.getPlayerPosition());
            System.out.println("Computer's spot: " + newBoard.getComputerPosition());
            newBoard.printBoard();
        }
    }
}
