import java.io.*;
import java.util.Scanner;

public class Board {

    // fields
    private String[] positions;
    private int[] configuration;
    private int playerPos;
    private int compPos;
    private final int boardSize = 100;

    // constructor
    public Board(String name) throws IOException {
        positions = new String[boardSize + 1];
        configuration = new int[boardSize + 1];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = "";
        }
        playerPos = 0;
        compPos = 0;
        positions[0] = "P,C";
        Scanner fileScan = new Scanner(new File(name));
        while (fileScan.hasNextLine()) {
            Scanner lineScan = new Scanner(fileScan.nextLine());
            lineScan.useDelimiter(",");
            if (lineScan.hasNextInt()) {
                int a = lineScan.nextInt();
                int b = lineScan.nextInt();
                configuration[a] = b;
            }
        }
    }

    // getters
    public int getBoardSize() {
        return boardSize;
    }

    public int getPlayerPosition() {
        return playerPos;
    }

    public int getComputerPosition() {
        return compPos;
    }

    // moves the player
    public void setPlayerPosition(int dice) {
        int old = playerPos;
        playerPos = playerPos + dice;
        if (playerPos > boardSize) {
            System.out.println("*~*~* PLAYER IS THE CHAMPION *~*~*");
            System.exit(0);
        }
        if (configuration[playerPos] != 0) {
            if (configuration[playerPos] > playerPos) {
                System.out.println("Yay! The player climbs a ladder :)");
            } else {
                System.out.println("Oh no! The player slides down a chute :(");
            }
            playerPos = configuration[playerPos];
        }
        positions[old] = (old == compPos) ? "C" : "";
        positions[playerPos] = (playerPos == compPos) ? "P,C" : "P";
    }

    // moves the player
    public void setComputerPosition(int dice) {
        int old = compPos;
        compPos = compPos + dice;
        if (compPos > boardSize) {
            System.out.println("*~*~* COMPUTER IS THE CHAMPION *~*~*");
            System.exit(0);
        }
        if (configuration[playerPos] != 0) {
            if (configuration[compPos] > compPos) {
                System.out.println("Yay! The computer climbs a ladder :)");
            } else {
                System.out.println("Oh no! The computer slides down a chute :(");
            }
            compPos = configuration[compPos];
        }
        positions[old] = (old == playerPos) ? "P" : "";
        positions[compPos] = (playerPos == compPos) ? "P,C" : "C";
    }

    // prints
    public void printBoard() {
        for (int i = 0; i <= boardSize; i++) {
            System.out.print(i + positions[i] + "\t");
            if (i % 10 == 0) {
                System.out.println();
            }
        }
    }
}
