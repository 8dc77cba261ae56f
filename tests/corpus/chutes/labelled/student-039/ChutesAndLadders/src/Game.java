public class Game {
    public static int d6() {
        return (int) Math.round(Math.random() * 5 + 1);
    }

    public static void main(String[] args) {
        Board board = new Board("level1.txt");
        board.printBoard();
        for (int i = 1; board.pPos < board.END && board.cPos < board.END; i++) {
            System.out.println(">>> TURN " + i);
            int r = d6();
            System.out.println("P1 ROLLS " + r);
            board.setPlayerPosition(r);
            r = d6();
            System.out.println("COM ROLLS " + r);
            board.setComputerPosition(r);
            System.out.println("P1 SPACE " + board.pPos + " / COM SPACE " + board.cPos);
            board.printBoard();
        }
    }
}
