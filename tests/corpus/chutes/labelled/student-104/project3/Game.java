public class Game {
    public static void main(String[] args) {
        Board b = new Board("ladders.txt");
        while (b.getPlayerPosition() < b.getBoardSize()) {
            int x = (int) (Math.random() * 6) + 1;
            System.out.println("player dice " + x);
            b.setPlayerPosition(x);
            int y = (int) (Math.random() * 6) + 1;
            System.out.println("computer dice " + y);
            b.setComputerPosition(y);
            System.out.println("player position " + b.getPlayerPosition());
            System.out.println("computer position " + b.getComputerPosition());
            b.printBoard();
        }
    }
}
