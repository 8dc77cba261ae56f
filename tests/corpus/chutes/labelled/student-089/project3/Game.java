public class Game {
    public static void pause() {
        try { Thread.sleep(250); } catch (InterruptedException e) { }
    }
    public static int dice() {
        java.util.Random r = new java.util.Random();
        int d = 0;
        while (d == 0) d = r.nextInt(7); // no zeros
        return d;
    }
    public static void main(String[] args) {
        Board board = new Board("test.txt");
        board.printBoard();
        while (true) {
            board.setPlayerPosition(dice());
            pause();
            board.setComputerPosition(dice());
        }
    }
}
