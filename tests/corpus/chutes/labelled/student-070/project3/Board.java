import java.util.Scanner;
import java.io.*;

public class Board {
    private final int boardLength = 20;
    private String[] positions;
    private int[] configuration;
    private int playerPosition;
    private int computerPosition;

    public Board(String fileName) throws FileNotFoundException {
        positions = new String[boardLength];
        configuration = new int[boardLength];
        for (int i = 0; i < boardLength; i++) {
            configuration[i] = i;
        }
        Scanner myReader = new Scanner(new File(fileName));
        while (myReader.hasNextLine()) {
            String data = myReader.nextLine();
            String[] myArray = data.split(",", 3);
            configuration[Integer.parseInt(myArray[0])] = Integer.parseInt(myArray[1]);
        }
        myReader.close();
    }

    // Getters
    public int getBoardSize() { return boardLength; }
    public int getPlayerPosition() { return playerPosition; }
    public int getComputerPosition() { return computerPosition; }

    // Setters
    public void setPlayerPosition(int newPosition) {
        if (newPosition >= boardLength) {
            System.out.println("The Player is the winner!");
            System.exit(0);
        }
        this.playerPosition = configuration[newPosition];
    }

    public void setComputerPosition(int newPosition) {
        if (newPosition >= boardLength) {
            System.out.println("The Computer is the winner!");
            System.exit(0);
        }
        this.computerPosition = configuration[newPosition];
    }

    public String toString() {
        String result = "";
        for (int i = 0; i < boardLength; i++) {
            positions[i] = "";
            if (playerPosition == i && computerPosition != i) positions[i] = "P";
            if (playerPosition != i && computerPosition == i) positions[i] = "C";
            if (playerPosition == i && computerPosition == i) positions[i] = "P,C";
            result = result + i + "=" + positions[i] + "; ";
        }
        return result;
    }

    public void printBoard() {
        System.out.println(this);
    }
}
