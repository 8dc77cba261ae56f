import java.io.*;
import java.util.*;

public class Board {
    int boardsize = 100;
    String[] positions = new String[boardsize + 1];
    int[] configuration = new int[boardsize + 1];
    static int Player;
    static int Computer;

    public Board(String File) throws IOException {
        Player = 0;
        Computer = 0;
        Arrays.fill(positions, "__");
        Scanner Read = new Scanner(new File(File));
        while (Read.hasNext()) {
            String[] Split = Read.next().split(",");
            int one = Integer.parseInt(Split[0]);
            int two = Integer.parseInt(Split[1]);
            configuration[one] = two;
        }
        positions[0] = "P,C";
    }

    public int getBoardSize() {
        return boardsize;
    }
    public int getPlayerPosition() {
        return Player;
    }
    public int getComputerPosition() {
        return Computer;
    }

    public void setPlayerPosition(int dice) {
        positions[Player] = "__";
        Player = Player + dice;
        if (Player >= boardsize) {
            System.out.println("PLAYER WINS");
            System.exit(0);
        }
        positions[Player] = "P";
        if (configuration[Player] > 0) {
            if (configuration[Player] > Player) { System.out.println("PLAYER LADDER"); }
            else { System.out.println("PLAYER CHUTE"); }
            Player = configuration[Player];
            positions[Player] = "P";
        }
        if (Player == Computer) { positions[Player] = "P,C"; }
    }

    public void setComputerPosition(int dice) {
        positions[Computer] = "__";
        Computer = Computer + dice;
        if (Computer >= boardsize) {
            System.out.println("COMPUTER WINS");
            System.exit(0);
        }
        positions[Computer] = "C";
        if (configuration[Computer] > 0) {
            if (configuration[Computer] > Computer) { System.out.println("COMPUTER LADDER"); }
            else { System.out.println("COMPUTER CHUTE"); }
            Computer = configuration[Computer];
            positions[Computer] = "C";
        }
        if (Player == Computer) { positions[Computer] = "P,C"; }
    }

    public void printBoard() {
        int counter = 0;
        for (int x = 0; x < boardsize; x++) {
            System.out.print(positions[x] + "\t");
            counter++;
            if (counter == 10) {
                System.out.print("\n");
                counter = 0;
            }
        }
    }
}
