import java.security.SecureRandom;

public class Game {
    static SecureRandom generator = new SecureRandom();

    static int throwDie() {
        return 1 + generator.nextInt(6);
    }

    public static void main(String[] args) throws Exception {
        Board game = new Board("boards/level1.txt");
        System.out.println("Can you win against the robot? Look for ladders and avoid chutes!");
        while (game.getPlayerPosition() < game.getBoardSize() && game.getComputerPosition() < game.getBoardSize()) {
            int n = throwDie();
            System.out.println("You rolled a " + n + ".");
            game.setPlayerPosition(n);
            System.out.println("You are now on space " + game.getPlayerPosition() + ".");
            Thread.sleep(500);

            n = throwDie();
            System.out.println("The robot rolled a " + n + ".");
            game.setComputerPosition(n);
            System.out.println("The robot is now on space " + game.getComputerPosition() + ".");
            game.printBoard();
            Thread.sleep(1000);
        }
    }
}
