import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class Board {
    public static final int FINISH = 30;
    private String[] positions = new String[FINISH + 6];
    private int[] snakesAndLadders = new int[FINISH + 6];
    private int userCell = 0;
    private int botCell = 0;

    public Board(String fileLocation) {
        Scanner sc;
        try {
            sc = new Scanner(new File(fileLocation));
        } catch (FileNotFoundException e) {
            throw new RuntimeException(e);
        }
        int count = 0;
        while (sc.hasNext()) {
            String entry[] = sc.next().split(",");
            snakesAndLadders[Integer.parseInt(entry[0])] = Integer.parseInt(entry[1]);
            count++;
        }
        System.out.println("Loaded " + count + " chutes and ladders.");
    }

    public int getBoardSize() { return FINISH; }

    public int getPlayerPosition() { return userCell; }

    public int getComputerPosition() { return botCell; }

    public void setPlayerPosition(int dice) {
        userCell = userCell + dice;
        if (userCell >= FINISH) {
            System.out.println("Result : Player has won the match");
            System.exit(0);
        }
        int temp = snakesAndLadders[userCell];
        if (temp == 0) return;
        System.out.println(temp < userCell ? "Oops, Player came down by chute" : "Great, Player went up by ladder");
        userCell = temp;
    }

    public void setComputerPosition(int dice) {
        botCell = botCell + dice;
        if (botCell >= FINISH) {
            System.out.println("Result : Computer has won the match");
            System.exit(0);
        }
        int temp = snakesAndLadders[botCell];
        if (temp == 0) return;
        System.out.println(temp < botCell ? "Oops, Computer came down by chute" : "Great, Computer went up by ladder");
        botCell = temp;
    }

    public void printBoard() {
        for (int i = 0; i <= FINISH; i++) {
            positions[i] = "";
            if (i == userCell) positions[i] += " P";
            if (i == botCell) positions[i] += " C";
            System.out.print(i + positions[i] + (i == FINISH ? "\n" : ", "));
        }
    }
}
