import java.util.Random;
import java.util.Scanner;

public class Game 
{
    public static void main(String[] args) 
    {
        Scanner keyboard = new Scanner(System.in);
        Random gen = new Random();
        Board b = new Board("board.txt");
        while (true) 
        {
            System.out.print("Press ENTER to roll...");
            keyboard.nextLine();
            int r = gen.nextInt(6) + 1;
            System.out.println("Player's die shows " + r);
            b.setPlayerPosition(r);
            if (b.getPlayerPosition() >= b.getBoardSize()) break;
            r = gen.nextInt(6) + 1;
            System.out.println("Computer's die shows " + r);
            b.setComputerPosition(r);
            if (b.getComputerPosition() >= b.getBoardSize()) break;
            System.out.println("Player location: " + b.getPlayerPosition());
            System.out.println("Computer location: " + b.getComputerPosition());
            b.printBoard();
        }
        System.out.println("Thanks for playing");
    }
}
