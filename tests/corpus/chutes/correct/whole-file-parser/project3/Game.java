import java.io.IOException;

public class Game {
    static int d6() {
        return (int) Math.floor(Math.random() * 6 + 1);
    }

    public static void main(String[] args) throws IOException {
        Board bd = new Board("my board.txt");
        while (bd.getPlayerPosition() < bd.getBoardSize() && bd.getComputerPosition() < bd.getBoardSize()) {
            int u = d6();
            int c = d6();
            System.out.println("User roll:\t" + u);
            System.out.println("Comp roll:\t" + c);
            bd.setPlayerPosition(u);
            bd.setComputerPosition(c);
            System.out.println("User square:\t" + bd.getPlayerPosition());
            System.out.println("Comp square:\t" + bd.getComputerPosition());
            bd.printBoard();
        }
    }
}
