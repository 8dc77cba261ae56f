import java.io.*;

public class Board {
    public static final int BOARD_SIZE = 100;
    String[] positions;
    int[] configuration;
    int pIndex = 0;
    int cIndex = 0;

    public Board(String file) throws IOException {
        positions = new String[BOARD_SIZE];
        configuration = new int[BOARD_SIZE];
        BufferedReader br = new BufferedReader(new FileReader(file));
        String line;
        while ((line = br.readLine()) != null) {
            String[] nums = line.split(",");
            if (nums.length >= 2) {
                configuration[Integer.parseInt(nums[0])] = Integer.parseInt(nums[1]);
            }
        }
        br.close();
        mark();
    }

    void mark() {
        java.util.Arrays.fill(positions, "");
        if (pIndex == cIndex) {
            positions[pIndex] = "*P,C*";
        } else {
            positions[pIndex] = "*P*";
            positions[cIndex] = "*C*";
        }
    }

    public int getBoardSize() { return BOARD_SIZE; }
    public int getPlayerPosition() { return pIndex; }
    public int getComputerPosition() { return cIndex; }

    // zigzags up from the bottom left like the real game, labels start at 1
    public void printBoard() {
        for (int row = BOARD_SIZE / 10 - 1; row >= 0; row--) {
            for (int col = 0; col < 10; col++) {
                int i = row * 10 + col;
                if (row % 2 == 1) {
                    i = row * 10 + 9 - col;
                }
                System.out.printf("%-9s", (i + 1) + positions[i]);
            }
            System.out.println();
        }
    }

    public void setPlayerPosition(int dice) {
        pIndex += dice;
        if (pIndex >= BOARD_SIZE) {
            System.out.println("*** THE PLAYER HAS WON ***");
            System.exit(0);
        }
        int end = configuration[pIndex];
        if (end > pIndex) {
            System.out.println("The player climbs a LADDER!");
            pIndex = end;
        } else if (end > 0) {
            System.out.println("The player slides down a CHUTE!");
            pIndex = end;
        }
        mark();
    }

    public void setComputerPosition(int dice) {
        cIndex += dice;
        if (cIndex >= BOARD_SIZE) {
            System.out.println("*** THE COMPUTER HAS WON ***");
            System.exit(0);
        }
        int end = configuration[cIndex];
        if (end > cIndex) {
            System.out.println("The computer climbs a LADDER!");
            cIndex = end;
        } else if (end > 0) {
            System.out.println("The computer slides down a CHUTE!");
            cIndex = end;
        }
        mark();
    }
}
