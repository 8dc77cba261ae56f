import java.util.Random;

public class Game
{
    public static void main(String[] args) throws Exception
    {
        Board b = new Board("layout.txt");
        Random r = new Random();
        int round = 1;
        while (true)
        {
            System.out.println("===== ROUND " + round++ + " =====");
            int pDice = r.nextInt(6) + 1;
            System.out.println("Player rolled: " + pDice);
            b.setPlayerPosition(pDice);
            System.out.println("Player is on cell " + b.getPlayerPosition());
            int cDice = r.nextInt(6) + 1;
            System.out.println("Computer rolled: " + pDice);
            b.setComputerPosition(cDice);
            System.out.println("Computer is on cell " + b.getComputerPosition());
            b.printBoard();
        }
    }
}
