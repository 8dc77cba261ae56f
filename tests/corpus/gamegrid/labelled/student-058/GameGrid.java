import java.util.LinkedList;
import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    // java already has a linked list so I imported it
    LinkedList<Integer> rowsBeen = new LinkedList<Integer>();
    LinkedList<Integer> colsBeen = new LinkedList<Integer>();

    public void run() {
        Random rand = new Random();
        Scanner reader = new Scanner(System.in);
        int[][] field = new int[10][10];
        int iWallChance = 3;
        for (int i = 0; i < field.length; i++) {
            for (int j = 0; j < field.length; j++) {
                int roll = rand.nextInt(iWallChance + 1); // 0 1 2 3
                if (roll < iWallChance) {
                    field[i][j] = 1;
                } else {
                    field[i][j] = 0;
                }
                field[0][0] = 0;
            }
        }
        int iUserRow = 0;
        int iUserCol = 0;
        for (int turn = 1; turn <= 1000; turn++) {
            System.out.print("Turn " + turn + " - [d]own / [r]ight: ");
            String text = reader.nextLine();
            if (text.startsWith("d")) {
                iUserRow += 1;
            } else if (text.startsWith("r")) {
                iUserCol += 1;
            } else {
                turn--;
                continue;
            }
            rowsBeen.push(iUserRow);
            colsBeen.push(iUserCol);
            if (field[iUserRow][iUserCol] != 0) {
                System.out.println("BOOM, mine. You lost. (this game is really hard)");
                turn = 5000;
            } else if (iUserRow == 9 || iUserCol == 9) {
                System.out.println("Minefield cleared, you won.");
                turn = 5000;
            }
        }
        System.out.println("Number of moves = " + rowsBeen.size());
        while (!rowsBeen.isEmpty()) {
            field[rowsBeen.pop()][colsBeen.pop()] = 9;
        }
        for (int[] r : field) {
            for (int v : r) {
                System.out.print(v + ",");
            }
            System.out.println();
        }
    }
}
