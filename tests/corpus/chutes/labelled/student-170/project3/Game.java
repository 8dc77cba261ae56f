public class Game {
    static int d6() { return (int) (Math.random() * 6.0) + 1; }

    static void round(Board b) {
        int r = d6();
        System.out.println("Player 1 (you) rolled " + r);
        b.setPlayerPosition(r);
        System.out.println("   new position " + b.getPlayerPosition());
        r = d6();
        System.out.println("Player 2 (computer) rolled " + r);
        b.setComputerPosition(r);
        System.out.println("   new position " + b.getComputerPosition());
        b.printBoard();
        round(b);
    }

    public static void main(String[] args) throws Exception {
        round(new Board("moves.txt"));
    }
}
