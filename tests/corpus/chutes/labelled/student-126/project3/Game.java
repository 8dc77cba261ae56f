public class Game {
    public static void main(String[] args) {
        Board board = new Board("config.txt");
        while (board.getPlayerPosition() < 20) {
            int dice = (int) Math.random() * 6 + 1;
            board.setPlayerPosition(dice);
            board.setComputerPosition(dice);
            board.printBoard();
        }
    }
}
