import java.io.*;
import java.util.*;

public class Board {
    static final int NUM_SPACES = 30;
    private String[] positions = new String[NUM_SPACES];
    private int[] configuration = new int[NUM_SPACES];
    private int you = 0;
    private int robot = 0;

    public Board(String configFile) throws FileNotFoundException {
        Arrays.fill(configuration, -1);
        Scanner reader = new Scanner(new FileInputStream(configFile));
        while (reader.hasNextLine()) {
            StringTokenizer st = new StringTokenizer(reader.nextLine(), ", ");
            if (st.countTokens() == 2) {
                int start = Integer.parseInt(st.nextToken());
                configuration[start] = Integer.parseInt(st.nextToken());
            }
        }
        Arrays.fill(positions, "");
        positions[0] = "P,C";
    }

    public int getBoardSize() { return NUM_SPACES; }
    public int getPlayerPosition() { return you; }
    public int getComputerPosition() { return robot; }

    // a piece covers up the number of its space
    public void printBoard() {
        for (int i = 0; i < NUM_SPACES; i++) {
            if (positions[i].equals("")) {
                System.out.print(i + "\t");
            } else {
                System.out.print(positions[i] + "\t");
            }
            if ((i + 1) % 6 == 0) {
                System.out.println();
            }
        }
        System.out.println();
    }

    public void setPlayerPosition(int dice) {
        positions[you] = (you == robot) ? "C" : "";
        you += dice;
        if (you >= NUM_SPACES) {
            System.out.println("Congratulations, you win!");
            System.out.println("Thanks for playing Chutes and Ladders.");
            System.exit(0);
        }
        if (configuration[you] != -1) {
            if (configuration[you] > you) {
                System.out.println("Yay, you found a ladder! Up to space " + configuration[you] + ".");
            } else {
                System.out.println("Oh no, you fell in a chute! Back to space " + configuration[you] + ".");
            }
            you = configuration[you];
        }
        positions[you] = (you == robot) ? "P,C" : "P";
    }

    public void setComputerPosition(int dice) {
        positions[robot] = (you == robot) ? "P" : "";
        robot += dice;
        if (robot >= NUM_SPACES) {
            System.out.println("Sorry, you lose. The robot wins!");
            System.out.println("Thanks for playing Chutes and Ladders.");
            System.exit(0);
        }
        if (configuration[robot] != -1) {
            if (configuration[robot] > robot) {
                System.out.println("The robot found a ladder! Up to space " + configuration[robot] + ".");
            } else {
                System.out.println("The robot fell in a chute! Back to space " + configuration[robot] + ".");
            }
            robot = configuration[robot];
        }
        positions[robot] = (you == robot) ? "P,C" : "C";
    }
}
