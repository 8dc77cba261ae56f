import java.io.FileReader;
import java.io.IOException;

public class Board {
    public static final int BOARD_LEN = 100;
    private String[] positions = new String[BOARD_LEN];
    private int[] configuration = new int[BOARD_LEN];
    private int playerSpace, computerSpace;

    // goes through the file a character at a time
    public Board(String fname) throws IOException {
        FileReader fr = new FileReader(fname);
        int ch, num = 0, from = -1;
        while ((ch = fr.read()) != -1) {
            if (Character.isDigit(ch)) {
                num = num * 10 + (ch - '0');
            } else if (ch == ',') {
                if (from < 0) from = num;
                else { configuration[from] = num; from = -1; }
                num = 0;
            }
        }
        fr.close();
        place();
    }

    private void place() {
        for (int i = 0; i < BOARD_LEN; i++) positions[i] = "";
        if (playerSpace == computerSpace) positions[playerSpace] = "P,C";
        else { positions[playerSpace] = "P"; positions[computerSpace] = "C"; }
    }

    public int getBoardSize() { return BOARD_LEN; }
    public int getPlayerPosition() { return playerSpace; }
    public int getComputerPosition() { return computerSpace; }

    public void setPlayerPosition(int dice) {
        playerSpace += dice;
        if (playerSpace >= BOARD_LEN) {
            System.out.println("Player wins, computer loses.");
            System.exit(0);
        }
        int jump = configuration[playerSpace];
        if (jump != 0) {
            System.out.printf("Player takes the %s from %d to %d.%n", jump < playerSpace ? "chute" : "ladder", playerSpace, jump);
            playerSpace = jump;
        }
        place();
    }

    public void setComputerPosition(int dice) {
        computerSpace += dice;
        if (computerSpace >= BOARD_LEN) {
            System.out.println("Computer wins, player loses.");
            System.exit(0);
        }
        int jump = configuration[computerSpace];
        if (jump != 0) {
            System.out.printf("Computer takes the %s from %d to %d.%n", jump < computerSpace ? "chute" : "ladder", computerSpace, jump);
            computerSpace = jump;
        }
        place();
    }

    public void printBoard() {
        for (int r = 9; r >= 0; r--) {
            for (int c = 0; c < 10; c++)
                System.out.printf("%2d%-4s", r * 10 + c, positions[r * 10 + c]);
            System.out.println();
        }
    }
}
