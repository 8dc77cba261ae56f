import java.util.Random;

public class Game {
    public static void main(String[] args) {
        Board b = new Board("warps.txt");
        Random gen = new Random();
        boolean usersTurn = true;
        while (!b.isOver()) {
            int roll = gen.nextInt(6) + 1;
            System.out.println((usersTurn ? "User" : "AI") + " rolled a " + roll);
            if (usersTurn) b.setPlayerPosition(roll);
            else b.setComputerPosition(roll);
            if (!b.isOver()) {
                System.out.println("User: square " + b.getPlayerPosition() + "   AI: square " + b.getComputerPosition());
                b.printBoard();
            }
            usersTurn = !usersTurn;
        }
    }
}
