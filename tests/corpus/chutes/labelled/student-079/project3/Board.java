//import java.io.File;
//import java.util.Scanner;

public class Board {

    final int BOARD = 20;
    String[] positions;
    int[] configuration;
    int playerLocation;
    int computerLocation;

    public Board(String configFile) {
        positions = new String[BOARD];
        configuration = new int[BOARD];
        for (int i = 0; i < BOARD; i++) {
            positions[i] = "-";
        }
        playerLocation = 0;
        computerLocation = 0;
        positions[0] = "P,C";
        // PART 2
        //Scanner scan = new Scanner(new File(configFile));
        //while (scan.hasNext()) {
        //    configuration[scan.nextInt()] = scan.nextInt();   InputMismatch???
        //}
    }

    public int getBoardSize() {
        return BOARD;
    }

    public void printBoard() {
        for (String s : positions) {
            System.out.print(s + " ");
        }
        System.out.println();
    }

    public int getPlayerPosition() {
        return playerLocation;
    }

    public int getComputerPosition() {
        return computerLocation;
    }

    public void setPlayerPosition(int dice) {
        if (playerLocation == computerLocation) positions[playerLocation] = "C";
        else positions[playerLocation] = "-";
        playerLocation += dice;
        if (playerLocation >= BOARD) {
            System.out.println("Player won");
            System.exit(0);
        }
        //check ladder here
        if (playerLocation == computerLocation) positions[playerLocation] = "P,C";
        else positions[playerLocation] = "P";
    }

    public void setComputerPosition(int dice) {
        if (playerLocation == computerLocation) positions[computerLocation] = "P";
        else positions[computerLocation] = "-";
        computerLocation += dice;
        if (computerLocation >= BOARD) {
            System.out.println("Computer won");
            System.exit(0);
        }
        //check ladder here
        if (playerLocation == computerLocation) positions[computerLocation] = "P,C";
        else positions[computerLocation] = "C";
    }
}
