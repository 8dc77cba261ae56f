import java.io.*;
import java.util.Random;

public class Game
{
    public static void main(String[] args) throws IOException
    {
        Board obj = new Board("cnl.txt");
        Random randomNumbers = new Random();
        while (obj.getPlayerPosition() <= obj.size && obj.getComputerPosition() <= obj.size)
        {
            int die1 = randomNumbers.nextInt(6) + 1;
            System.out.println("Player Rolled: " + die1);
            obj.setPlayerPosition(die1);
            System.out.println("Player Is At: " + obj.getPlayerPosition());
            int die2 = randomNumbers.nextInt(6) + 1;
            System.out.println("Computer Rolled: " + die2);
            obj.setComputerPosition(die2);
            System.out.println("Computer Is At: " + obj.getComputerPosition());
            obj.printBoard();
        }
    }
}
