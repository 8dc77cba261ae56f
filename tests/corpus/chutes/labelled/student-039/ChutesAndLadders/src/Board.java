import java.io.*;
import java.util.*;

public class Board {
    public final int END = 100;
    public String positions[] = new String[END + 1];
    public int configuration[] = new int[END + 1];
    public int pPos, cPos;

    public Board(String config) {
        pPos = 1; // first square
        cPos = 1;
        try {
            Scanner sc = new Scanner(new File(config)).useDelimiter(",\\s*");
            while (sc.hasNextInt()) {
                int bottom = sc.nextInt();
                int top = sc.nextInt();
                configuration[bottom] = top;
            }
        } catch (IOException io) {
            System.out.println("Invalid file!");
        }
    }

    public int getBoardSize() { return END; }
    public int getPlayerPosition() { return pPos; }
    public int getComputerPosition() { return cPos; }

    public void setPlayerPosition(int dice) {
        if (pPos + dice >= END) {
            System.out.println("P1 WINS!");
            System.exit(0);
        } else if (configuration[pPos + dice] == 0) {
            pPos += dice;
        } else {
            System.out.println(configuration[pPos + dice] > pPos + dice ? "P1 GOT A LADDER" : "P1 GOT A CHUTE");
            pPos = configuration[pPos + dice];
        }
    }

    public void setComputerPosition(int dice) {
        if (cPos + dice >= END) {
            System.out.println("COM WINS!");
            System.exit(0);
        } else if (configuration[cPos + dice] == 0) {
            cPos += dice;
        } else {
            System.out.println(configuration[cPos + dice] > cPos + dice ? "COM GOT A LADDER" : "COM GOT A CHUTE");
            cPos = configuration[cPos + dice];
        }
    }

    public void printBoard() {
        Arrays.fill(positions, "");
        positions[pPos] += "P";
        positions[cPos] += "C";
        for (int top = END; top > 0; top -= 10) {
            for (int n = top - 9; n <= top; n++)
                System.out.print(n + positions[n] + "\t");
            System.out.println();
        }
    }
}
