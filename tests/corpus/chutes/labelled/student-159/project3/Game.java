import java.util.*;

public class Game {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Board board = new Board("config.txt");
        while (true) {
            System.out.print("Press ENTER to roll...");
            keyboard.nextLine();
            int d = new Random().nextInt(6) + 1;
            System.out.println("You got " + d);
            board.setPlayerPosition(d);
            d = new Random().nextInt(6) + 1;
            System.out.println("Computer got " + d);
            board.setComputerPosition(d);
            System.out.println("You: " + board.getPlayerPosition() + "   Computer: " + board.getComputerPosition());
            board.printBoard();
        }
    }
}
