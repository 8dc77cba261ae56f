public class Game {
    public static void main(String[] args) {
        Board b = new Board("config.txt");
        Random r = new Random();
        while (Board.getPlayerPosition() < 20) {
            b.setPlayerPosition(r.nextInt(6) + 1);
            b.setComputerPosition(r.nextInt(6) + 1);
            b.printBoard();
        }
    }
}
