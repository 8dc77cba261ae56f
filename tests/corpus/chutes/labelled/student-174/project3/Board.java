import java.io.*;
import java.util.Scanner;

public class Board {
    static final int SIZE = 100;
    String[] positions = new String[SIZE];
    int[] configuration = new int[SIZE];
    int player = 1;
    int computer = 1;

    public Board(String file) {
        try {
            Scanner s = new Scanner(new File(file));
            while (s.hasNextLine()) {
                System.out.println("DEBUG " + s.nextLine());
                // how to split??
            }
        } catch (IOException e) {
        }
    }

    public int getPlayerPosition() { return player; }

    public int getComputerPosition() { return computer; }

    public void setPlayerPosition(int dice) {
        player += dice;
        if (player > SIZE) {
            System.out.println("Player won");
            System.exit(0);
        }
    }

    public void setComputerPosition(int dice) {
        computer += dice;
        if (computer > SIZE) {
            System.out.println("Computer won");
            System.exit(0);
        }
    }

    public void printBoard() {
        // TODO Auto-generated method stub
    }
}
