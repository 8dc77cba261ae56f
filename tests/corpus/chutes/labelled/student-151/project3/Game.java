public class Game {
    public static void main(String[] args) {
        Board board = new Board("board100.txt");
        java.util.Random rng = new java.util.Random();
        while (board.getPlayerPosition() < board.getBoardSize() && board.getComputerPosition() < board.getBoardSize()) {
            int first = rng.nextInt(1, 7);
            System.out.println("The player's die shows " + first);
            board.setPlayerPosition(first);
            System.out.println("The player ends up on " + board.getPlayerPosition());
            int second = rng.nextInt(1, 7);
            System.out.println("The computer's die shows " + second);
            board.setComputerPosition(second);
            System.out.println("The computer ends up on " + board.getComputerPosition());
            board.printBoard();
        }
    }
}
