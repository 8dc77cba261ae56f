import java.util.Scanner;
import java.io.File;

public class Board {
    final int size = 20;
    String[] positions = new String[size];
    int[] configuration = new int[size];
    int player = 0;
    int computer = 0;

    public Board(String file) {
        Scanner s = new Scanner(file);
        while (s.hasNextInt()) {
            configuration[s.nextInt()] = s.nextInt();
        }
    }
    public int getBoardSize() {
        return size;
    }
    public int getPlayerPosition() {
        return player;
    }
    public void setPlayerPosition(int dice) {
        player = player + dice;
        if (player > size) {
            System.out.println("you won");
            System.exit(0);
        positions[player] = "P";
    }
    public void setComputerPosition(int dice) {
        computer = computer + dice;
        if (computer > size) {
            System.out.println("computer won");
            System.exit(0);
        }
        positions[computer] = "C";
    }
    public void printBoard() {
        for (int i = 0; i < positions.length; i++)
            System.out.print(positions[i]);
    }
}
