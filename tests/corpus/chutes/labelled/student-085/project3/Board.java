import java.util.Scanner;
import java.io.File;

public class Board {
    final int size = 100;
    String[] positions = new String[size];
    int[] configuration = new int[size];
    int player, computer;

    public Board(String file) {
        Scanner scan = new Scanner(new File(file));
        while (scan.hasNextLine()) {
            String[] line = scan.nextLine().split(",");
            configuration[line[0]] = line[1];
        }
    }
    public int getBoardSize() { return positions.length(); }
    public int getPlayerPosition() { return player; }
    public int getComputerPosition() { return computer; }
    public void printBoard() {
        for (int i = 0; i < size; i++)
            System.out.print(positions[i] + " ");
    }
    public void setPlayerPosition(int dice) {
        positions[player] = "";
        int newPos = player + dice;
        if (newPos > size) {
            System.out.println("you win");
            System.exit(0);
        }
        if (configuration[newPos] != null) {
            System.out.println("chute or ladder");
            newPos = configuration[newPos];
        }
        positions[newPos] = 'P';
    }
    public void setComputerPosition(int dice) {
        positions[computer] = "";
        newPos = computer + dice;
        if (newPos > size) {
            System.out.println("computer win");
            System.exit(0);
        }
        positions[newPos] = 'C';
    }
}
