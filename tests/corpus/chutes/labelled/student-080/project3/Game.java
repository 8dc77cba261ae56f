package project3;

public class Game {
    private Board board;
    private Die die = new Die();
    public Game() { board = new Board("project3/configuration.csv"); }
    public void playOneRound() {
        die.roll();
        System.out.println("Player rolled " + die);
        board.setPlayerPosition(die.getFaceValue());
        die.roll();
        System.out.println("Computer rolled " + die);
        board.setComputerPosition(die.getFaceValue());
    }
    public boolean isFinished() {
        if (board.getPlayerPosition() > board.getBoardSize()) return true;
        else if (board.getComputerPosition() > board.getBoardSize()) return true;
        else return false;
    }
    public static void main(String[] args) {
        Game g = new Game();
        while (!g.isFinished()) g.playOneRound();
    }
}
