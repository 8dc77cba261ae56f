public class Game {
    public static void main(String[] args) {
        Board board = new Board("data/level1.txt");
        Dice dice = new Dice();
        boolean humanTurn = true;
        while (Math.max(board.getPlayerPosition(), board.getComputerPosition()) < board.getBoardSize()) {
            int n = dice.roll();
            if (humanTurn) {
                System.out.println("Human gets a " + n);
                board.setPlayerPosition(n);
                System.out.println("Human ends up on " + board.getPlayerPosition());
            } else {
                System.out.println("Robot gets a " + n);
                board.setComputerPosition(n);
                System.out.println("Robot ends up on " + board.getComputerPosition());
            }
            board.printBoard();
            humanTurn = !humanTurn;
        }
    }
}
