public class Game {
    public static void main(String[] args) throws Exception {
        Board board = new Board("config.txt");
        int size = board.getBoardSize();
        while (board.getPlayerPosition() < size && board.getComputerPosition() < size) {
            int dice = (int) (6 * Math.random()) + 1;
            System.out.println("The player rolled a " + dice + ".");
            board.setPlayerPosition(dice);
            dice = (int) (6 * Math.random()) + 1;
            System.out.println("The computer rolled a " + dice + ".");
            board.setComputerPosition(dice);
            System.out.println("The player is now at " + board.getPlayerPosition() + ".");
            System.out.println("The computer is now at " + board.getComputerPosition() + ".");
            board.printBoard();
        }
    }
}
