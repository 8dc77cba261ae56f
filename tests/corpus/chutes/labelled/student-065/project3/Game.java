import java.util.Random;

public class Game 
{
    public static void main(String[] args) throws Exception
    {
        Board cl = new Board("ChutesAndLadders.txt");
        Random die = new Random();
        int turn = 1;
        while (turn > 0)
        {
            System.out.println("TURN #" + turn++);
            int num = die.nextInt(6) + 1;
            System.out.println("The player spins a " + num);
            cl.setPlayerPosition(num);
            System.out.println("The player moves to index " + cl.getPlayerPosition());
            num = die.nextInt(6) + 1;
            System.out.println("The computer spins a " + num);
            cl.setComputerPosition(num);
            System.out.println("The computer moves to index " + cl.getComputerPosition());
            cl.printBoard();
        }
    }
}
