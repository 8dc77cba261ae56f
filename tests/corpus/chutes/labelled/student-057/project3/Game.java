import java.util.Random;

public class Game {
    private Board board = new Board("boards/medium.txt");
    private Random random = new Random();

    private void takeTurn(int whose) {
        int roll = random.nextInt(1, 7);
        switch (whose) {
            case 0:
                System.out.println("Player (on square " + board.getPlayerPosition() + ") rolls a " + roll + ".");
                board.setPlayerPosition(roll);
                break;
            case 1:
                System.out.println("Computer (on square " + board.getComputerPosition() + ") rolls a " + roll + ".");
                board.setComputerPosition(roll);
                break;
        }
    }

    public void play() {
        int first = random.nextBoolean() ? 0 : 1;
        System.out.println("Flipping a coin... " + (first == 0 ? "Player" : "Computer") + " won the toss and goes first.");
        while (true) {
            takeTurn(first);
            takeTurn(1 - first);
            System.out.println("Standings: Player square " + board.getPlayerPosition() + " / Computer square " + board.getComputerPosition());
            board.printBoard();
        }
    }

    public static void main(String[] args) {
        new Game().play();
    }
}
