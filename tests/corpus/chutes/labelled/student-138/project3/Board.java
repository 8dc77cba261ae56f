import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class Board {
    private static final int SIZE_OF_BOARD = 100;
    private String[] positions = new String[SIZE_OF_BOARD];
    private int[] configuration = new int[SIZE_OF_BOARD];
    private int playerSquare;
    private int computerSquare;

    public Board(String inputFile) {
        int[] configuration = new int[SIZE_OF_BOARD];
        playerSquare = 0;
        computerSquare = 0;
        try {
            Scanner myReader = new Scanner(new File(inputFile));
            while (myReader.hasNextLine()) {
                String[] data = myReader.nextLine().split(",");
                configuration[Integer.parseInt(data[0])] = Integer.parseInt(data[1]);
                //System.out.println(data[0] + " " + data[1]);
            }
            myReader.close();
        } catch (FileNotFoundException e) {
            System.out.println("An error occurred.");
        }
    }

    public int getBoardSize() { return SIZE_OF_BOARD; }

    public int getPlayerPosition() { return playerSquare; }

    public int getComputerPosition() { return computerSquare; }

    public void setPlayerPosition(int dice) {
        playerSquare = turn("The player", playerSquare, dice);
    }

    public void setComputerPosition(int dice) {
        computerSquare = turn("The computer", computerSquare, dice);
    }

    public int turn(String name, int square, int dice) {
        square = square + dice;
        if (square >= SIZE_OF_BOARD) {
            System.out.println(name + " won the game!");
            System.exit(0);
        }
        if (configuration[square] != 0) {
            if (configuration[square] > square) {
                System.out.println(name + " went up a ladder!");
            } else {
                System.out.println(name + " went down a chute!");
            }
            square = configuration[square];
        }
        return square;
    }

    public void printBoard() {
        for (int i = 0; i < SIZE_OF_BOARD; i++) {
            positions[i] = "[ ]";
        }
        positions[playerSquare] = "[P]";
        positions[computerSquare] = playerSquare == computerSquare ? "[P,C]" : "[C]";
        for (int i = 1; i <= SIZE_OF_BOARD; i++) {
            System.out.print(positions[i - 1]);
            if (i % 10 == 0) {
                System.out.println("");
            }
        }
    }
}
