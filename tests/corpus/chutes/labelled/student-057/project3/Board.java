import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

class Pawn {
    String name;
    String letter;
    int square = 0;

    Pawn(String name, String letter) {
        this.name = name;
        this.letter = letter;
    }

    void walk(int steps, int[] table, int goal) {
        square = square + steps;
        if (square >= goal) {
            System.out.println("##########################");
            System.out.println("#  " + name.toUpperCase() + " IS VICTORIOUS");
            System.out.println("##########################");
            System.out.println("Thanks for playing Chutes and Ladders!");
            System.exit(0);
        }
        if (table[square] != 0) {
            String verb = "slides all the way down";
            if (table[square] > square) verb = "climbs all the way up";
            square = table[square];
            System.out.println(name + " " + verb + " to square " + square + ".");
        }
    }
}

public class Board {
    private static final int WIDTH = 10;
    private static final int BOARD_SIZE = 60;
    private String[] positions = new String[BOARD_SIZE];
    private int[] configuration = new int[BOARD_SIZE];
    private Pawn one = new Pawn("Player", "P");
    private Pawn two = new Pawn("Computer", "C");

    public Board(String configName) {
        try {
            Scanner fileScan = new Scanner(new File(configName));
            while (fileScan.hasNext()) {
                String[] pair = fileScan.next().split(",");
                configuration[Integer.parseInt(pair[0])] = Integer.parseInt(pair[1]);
            }
        } catch (FileNotFoundException e) {
            System.out.println("Could not open " + configName);
            System.exit(1);
        }
        placePawns();
    }

    private void placePawns() {
        for (int i = 0; i < BOARD_SIZE; i++) positions[i] = "";
        positions[one.square] += one.letter;
        if (!positions[two.square].isEmpty()) positions[two.square] += "&";
        positions[two.square] += two.letter;
    }

    public int getBoardSize() { return BOARD_SIZE; }
    public int getPlayerPosition() { return one.square; }
    public int getComputerPosition() { return two.square; }

    public void setPlayerPosition(int dice) {
        one.walk(dice, configuration, BOARD_SIZE);
        placePawns();
    }

    public void setComputerPosition(int dice) {
        two.walk(dice, configuration, BOARD_SIZE);
        placePawns();
    }

    public void printBoard() {
        String border = "+-----".repeat(WIDTH) + "+";
        for (int start = 0; start < BOARD_SIZE; start += WIDTH) {
            String numbers = "";
            String pawns = "";
            for (int i = start; i < start + WIDTH && i < BOARD_SIZE; i++) {
                numbers += String.format("|%-5d", i);
                pawns += String.format("| %-4s", positions[i]);
            }
            System.out.println(border);
            System.out.println(numbers + "|");
            System.out.println(pawns + "|");
        }
        System.out.println(border);
        System.out.println("Key: P = Player, C = Computer, P&C = both");
    }
}
