import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    public void run() {
        Board board = new Board();
        Player p = new Player();
        LinkedList memory = new LinkedList();
        Scanner sc = new Scanner(System.in);
        boolean over = false;
        while (!over) {
            board.print(p, true);
            System.out.print("down (d) / right (r): ");
            if (!p.move(sc.next())) continue;
            memory.addHeadNode(p.row, p.col);
            if (board.cells[p.row][p.col] == 1) {
                System.out.println("Bonk. That's a loss.");
                over = true;
            } else if (p.row == 9 || p.col == 9) {
                System.out.println("That's a win!");
                over = true;
            }
        }
        int moves = 0;
        while (memory.headNode != null) {
            Node n = memory.removeHeadNode();
            board.cells[n.xPosition][n.yPosition] = 2;
            moves++;
        }
        board.print(p, false);
        System.out.println("Move total is " + moves + ".");
    }
}
