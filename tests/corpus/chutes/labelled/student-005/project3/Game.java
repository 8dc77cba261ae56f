import java.io.IOException;
import java.util.Random;

public class Game {

    public static void main(String[] args) throws IOException {
        System.out.println("Welcome to Chutes and Ladders! Who will win?");
        Board game = new Board("chutesandladders.txt");
        Random die = new Random();
        boolean playing = true;
        while (playing == true) {
            int playerRoll = die.nextInt(6) + 1;
            System.out.println("The player rolled a " + playerRoll + "!");
            game.setPlayerPosition(playerRoll);
            System.out.println("The player is now on space " + game.getPlayerPosition() + "!");

            int compRoll = die.nextInt(6) + 1;
            System.out.println("The computer rolled a " + compRoll + "!");
            game.setComputerPosition(compRoll);
            System.out.println("The computer is now on space " + game.getComputerPosition() + "!");

            game.printBoard();
        }
    }
}
