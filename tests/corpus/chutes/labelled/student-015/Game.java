public class Game {
    public static void main(String[] args) {
        Board board = new Board();
        while (Board.getPlayerPosition() < 20) {
            int dice = Math.random() * 6;
            System.out.println("roll " + dice);
            board.setPlayerPosition(dice);
            board.setComputerPosition(dice);
            board.printBoard();
        }
    }
}
