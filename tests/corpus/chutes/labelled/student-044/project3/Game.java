public class Game {

    /**
     * @param args the command line arguments
     */
    public static void main(String[] args) {
        Board brd = new Board("cfg.txt");
        java.util.Random rnd = new java.util.Random();
        while (true) {
            int x = rnd.nextInt(1, 6);
            System.out.println("Player moves " + x + " steps");
            brd.setPlayerPosition(x);
            int y = rnd.nextInt(1, 6);
            System.out.println("Computer moves " + y + " steps");
            brd.setComputerPosition(y);
            brd.printBoard();
        }
    }
}
