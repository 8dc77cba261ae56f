import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class GameGrid {
    public void run() throws IOException {
        int[][] room = new int[10][10];
        for (int i = 0; i < 10; i++) {
            for (int j = 0; j < 10; j++) {
                if (Math.random() < 0.25) {
                    room[i][j] = 1;
                }
            }
        }
        room[0][0] = 0;

        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        LinkedList crumbs = new LinkedList();
        int row = 0;
        int col = 0;
        boolean hitWall = false;
        while (row != 9 && col != 9) {
            System.out.print("s moves down, d moves right: ");
            String line = br.readLine();
            int nextRow = row;
            int nextCol = col;
            if (line.equals("s")) {
                nextRow++;
            } else if (line.equals("d")) {
                nextCol++;
            } else {
                continue;
            }
            if (room[nextRow][nextCol] == 1) {
                hitWall = true;
                break;
            }
            row = nextRow;
            col = nextCol;
            crumbs.addHeadNode(row, col);
        }
        if (hitWall) {
            System.out.println("A wall stopped you. You lose.");
        } else {
            System.out.println("You win!");
        }

        int safeMoves = 0;
        room[0][0] = 2;
        while (!crumbs.isEmpty()) {
            Node crumb = crumbs.removeHeadNode();
            room[crumb.getX()][crumb.getY()] = 2;
            safeMoves++;
        }
        for (int r = 0; r < 10; r++) {
            for (int c = 0; c < 10; c++) {
                if (r == row && c == col) {
                    System.out.print("# ");
                } else if (room[r][c] == 2) {
                    System.out.print("* ");
                } else {
                    System.out.print(room[r][c] + " ");
                }
            }
            System.out.println();
        }
        System.out.println("Well done, you made " + safeMoves + " moves.");
    }
}
