import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class Board {
    //step 1 array of strings
    String[] positions;
    //step 2 lookup table
    int[] configuration;
    //step 3 indexes
    int currentIndexOfThePlayer;
    int currentIndexOfTheComputer;
    //step 4 constant
    final int sizeOfTheBoard = 20;

    //step 5 constructor
    public Board(String nameOfTheFile) throws FileNotFoundException {
        positions = new String[sizeOfTheBoard + 1];
        configuration = new int[sizeOfTheBoard + 1];
        currentIndexOfThePlayer = 0;
        currentIndexOfTheComputer = 0;
        positions[0] = "P,C";
        Scanner scanner = new Scanner(new File(nameOfTheFile));
        scanner.useDelimiter(",");
        while (scanner.hasNext()) {
            String firstValue = scanner.next().trim();
            String secondValue = scanner.next().trim();
            configuration[Integer.parseInt(firstValue)] = Integer.parseInt(secondValue);
        }
    }

    public int getBoardSize() {
        return sizeOfTheBoard;
    }

    public void printBoard() {
        for (int i = 0; i < positions.length; i++) {
            System.out.print(positions[i] + "|");
        }
        System.out.println();
    }

    public int getPlayerPosition() {
        return currentIndexOfThePlayer;
    }

    public int getComputerPosition() {
        return currentIndexOfTheComputer;
    }

    public void setPlayerPosition(int dice) {
        int previousPosition = currentIndexOfThePlayer;
        int newPosition = previousPosition + dice;
        if (newPosition > sizeOfTheBoard) {
            System.out.println("The player wins.");
            System.exit(0);
        }
        if (configuration[newPosition] != 0) {
            System.out.println("The player takes a chute/ladder from " + newPosition + " to " + configuration[newPosition] + ".");
            newPosition = configuration[newPosition];
        }
        currentIndexOfThePlayer = newPosition;
        positions[previousPosition] = "";
        if (newPosition == currentIndexOfTheComputer) {
            positions[newPosition] = "P,C";
        } else {
            positions[newPosition] = "P";
        }
    }

    public void setComputerPosition(int dice) {
        int previousPosition = currentIndexOfTheComputer;
        int newPosition = previousPosition + dice;
        if (newPosition > sizeOfTheBoard) {
            System.out.println("The computer wins.");
            System.exit(0);
        }
        if (configuration[newPosition] != 0) {
            System.out.println("The computer takes a chute/ladder from " + newPosition + " to " + configuration[newPosition] + ".");
            newPosition = configuration[newPosition];
        }
        currentIndexOfTheComputer = newPosition;
        positions[previousPosition] = "";
        if (newPosition == currentIndexOfThePlayer) {
            positions[newPosition] = "P,C";
        } else {
            positions[newPosition] = "P";
            positions[newPosition] = "C";
        }
    }
}
