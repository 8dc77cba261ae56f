public class Game {
    public static void main(String[] args) {
        Board b = new Board("config.txt");
        while (Board.getPlayerPosition() < 100) {
            int dice = Math.random() * 6 + 1;
            System.out.println("roll " + dice);
            b.setPlayerPosition(dice);
            b.setComputerPosition(dice);
            b.printBoard();
        }
    }
}
