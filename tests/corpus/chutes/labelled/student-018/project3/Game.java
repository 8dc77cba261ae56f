public class Game {
    private Board board = new Board("setup.cfg");
    private Die die = new Die(6);

    public static void main(String[] args) {
        new Game().play();
    }

    private void play() {
        System.out.println("Hello. I am the computer (C) and you are the player (P). I'll go first.");
        while (true) {
            die.roll();
            int expected = board.getComputerPosition() + die.getFaceValue();
            System.out.println("I rolled a " + die.getFaceValue() + ".");
            board.setComputerPosition(die.getFaceValue());
            comment("I", expected, board.getComputerPosition());

            die.roll();
            expected = board.getPlayerPosition() + die.getFaceValue();
            System.out.println("You rolled a " + die.getFaceValue() + ".");
            board.setPlayerPosition(die.getFaceValue());
            comment("You", expected, board.getPlayerPosition());

            System.out.println("That puts me on " + board.getComputerPosition() + " and you on " + board.getPlayerPosition() + ".");
            board.printBoard();
            System.out.println();
        }
    }

    // if we did not end up where the die said, something moved us
    private void comment(String who, int expected, int actual) {
        if (actual == expected) return;
        System.out.println(who + (actual > expected ? " took a ladder" : " took a chute") + " from " + expected + " to " + actual + ".");
        board.printBoard();
    }
}
