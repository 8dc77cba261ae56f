public class Game {
    static void finish(String who) {
        System.out.println();
        System.out.println("And the winner is...");
        System.out.println(who + "!");
        System.exit(0);
    }

    public static void main(String[] args) {
        Board board = new Board("chutes.csv");
        Die die = new Die();
        boolean playersTurn = true;
        while (true) {
            die.shake();
            int shouldBe;
            int actually;
            if (playersTurn == true) {
                System.out.println("Player's turn. The die shows " + die.top() + ".");
                shouldBe = board.getPlayerPosition() + die.top();
                board.setPlayerPosition(die.top());
                actually = board.getPlayerPosition();
            } else {
                System.out.println("Computer's turn. The die shows " + die.top() + ".");
                shouldBe = board.getComputerPosition() + die.top();
                board.setComputerPosition(die.top());
                actually = board.getComputerPosition();
            }
            // if they arent where they should be then something happened
            if (actually > shouldBe) {
                System.out.println("   There was a ladder on " + shouldBe + "!");
            } else if (actually < shouldBe) {
                System.out.println("   There was a chute on " + shouldBe + "!");
            } else {
            }
            System.out.println("   Ends the turn on " + actually + ".");
            board.printBoard();
            playersTurn = !playersTurn;
        }
    }
}
