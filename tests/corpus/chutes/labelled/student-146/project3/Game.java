import java.util.*;
public class Game
{
    public static int rollDice()
    {
        Random rand = new Random();
        return rand.nextInt(6)+1;
    }
    public static void main(String args[]) throws Exception
    {
        Board myBoard = new Board("small.txt");
        while(true)
        {
            int x = rollDice();
            int y = rollDice();
            System.out.println("Player's dice: "+x);
            System.out.println("Computer's dice: "+y);
            myBoard.setPlayerPosition(x);
            myBoard.setComputerPosition(y);
            myBoard.printBoard();
            System.out.println("Player's spot: "+myBoard.getPlayerPosition());
            System.out.println("Computer's spot: "+myBoard.getComputerPosition()+"\n");
        }
    }
}
