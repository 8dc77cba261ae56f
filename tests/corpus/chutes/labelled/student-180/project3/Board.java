import java.io.*;
import java.util.*;

public class Board {
    final int MAXSIZE = 100;
    String[] positions = new String[MAXSIZE];
    int[] configuration = new int[MAXSIZE];
    int playerspot = 0;
    int computerspot = 0;

    public Board(String filename) throws FileNotFoundException {
        Scanner scan = new Scanner(new File(filename));
        while (scan.hasNext()) {
            String[] temp = scan.next().split(",");
            configuration[Integer.parseInt(temp[0])] = Integer.parseInt(temp[1]);
        }
    }
    public int getBoardSize() { return MAXSIZE; }
    public int getPlayerPosition() { return playerspot; }
    public int getComputerPosition() { return computerspot; }

    public void setPlayerPosition(int dice) {
        playerspot += dice;
        if (playerspot >= MAXSIZE) {
            System.out.println("the player wins");
            System.exit(0);
        }
        else if (configuration[playerspot] > playerspot) {
            playerspot = configuration[playerspot];
            System.out.println("the player climbs a ladder");
        }
        else if (configuration[playerspot] != 0) {
            playerspot = configuration[playerspot];
            System.out.println("the player slips down a chute");
        }
    }
    public void setComputerPosition(int dice) {
        computerspot += dice;
        if (computerspot >= MAXSIZE) {
            System.out.println("the computer wins");
        }
    }
    public void printBoard() {
        for (int i = 0; i < MAXSIZE; i++) {
            if (i == playerspot && i == computerspot) positions[i] = "P,C";
            else if (i == playerspot) positions[i] = "P";
            else if (i == computerspot) positions[i] = "C";
            else positions[i] = Integer.toString(i);
            System.out.print(positions[i] + ", ");
            if (i % 20 == 19) System.out.println();
        }
    }
}
