import java.util.Random;

public class Board {
    int[][] cells = new int[10][10];

    Board() {
        Random r = new Random();
        for (int i = 0; i < 10; i++)
            for (int j = 0; j < 10; j++)
                cells[i][j] = r.nextInt(100) > 79 ? 1 : 0;
        cells[0][0] = 0;
    }

    // fog hides the walls while you are still playing
    void print(Player p, boolean fog) {
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (i == p.row && j == p.col) System.out.print("P ");
                else System.out.print(fog ? "? " : cells[i][j] + " ");
            }
            System.out.println();
        }
    }
}
