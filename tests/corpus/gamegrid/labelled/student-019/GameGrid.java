import java.util.Random;
import java.util.Scanner;

public class GameGrid {
    static int size = 8;
    static int[][] lvl = new int[size][size];
    static int pr = 0;
    static int pc = 0;

    static void run() {
        Random rd = new Random();
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                lvl[i][j] = rd.nextInt(2);
            }
        }
        lvl[0][0] = 0;

        Scanner inp = new Scanner(System.in);
        int turns = 0;
        while (lvl[pr][pc] != 1 && pr < size - 1 && pc < size - 1) {
            lvl[pr][pc] = 3;
            System.out.print("S=down D=right : ");
            char ch = Character.toUpperCase(inp.next().charAt(0));
            if (ch == 'S') { pr++; turns++; }
            if (ch == 'D') { pc++; turns++; }
        }
        if (lvl[pr][pc] == 1) {
            System.out.println("WALL - YOU LOSE");
        } else {
            System.out.println("EDGE - YOU WIN");
        }

        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                if (i == pr && j == pc) System.out.print("X ");
                else System.out.print(lvl[i][j] + " ");
            }
            System.out.print("\n");
        }
        System.out.println("TURNS " + turns);
    }
}
