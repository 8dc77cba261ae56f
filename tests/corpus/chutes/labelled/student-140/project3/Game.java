import java.io.FileNotFoundException;

public class Game
{
    public static void main(String[] args) throws FileNotFoundException
    {
        Board b = new Board("src/config.txt");
        int high = 6, low = 1;
        while(b.getPlayerPosition() < b.getBoardSize() && b.getComputerPosition() < b.getBoardSize()){
            int roll = (int)(Math.random() * (high - low + 1)) + low;
            System.out.println("Player rolled a " + roll);
            b.setPlayerPosition(roll);
            System.out.println("Player is at spot " + b.getPlayerPosition());
            roll = (int)(Math.random() * (high - low + 1)) + low;
            System.out.println("Computer rolled a " + roll);
            b.setComputerPosition(roll);
            System.out.println("Computer is at spot " + b.getComputerPosition());
            b.printBoard();
        }
    }
}
