public class Board {

    final int SIZE = 20;
    String[] positions = new String[SIZE];
    int[] configuration = new int[SIZE];
    int playerIdx = 0;
    int compIdx = 0;

    public Board(String fileName) {
        //Scanner sc = new Scanner(new File(fileName));
        configuration[5] = 12;
        configuration[17] = 10;
        configuration[14] = 19;
        configuration[18] = 7;
    }

    public int getBoardSize() { return SIZE; }

    public int getPlayerPosition() { return playerIdx; }

    public int getComputerPosition() { return compIdx; }

    public void setPlayerPosition(int dice) {
        playerIdx = go(playerIdx + dice, "Player");
    }

    public void setComputerPosition(int dice) {
        compIdx = go(compIdx + dice, "Computer");
    }

    int go(int n, String name) {
        if (n >= SIZE) {
            System.out.println(name + " won!!");
            System.exit(0);
        }
        if (configuration[n] > n) {
            System.out.println("Yay a ladder for " + name);
            return configuration[n];
        }
        if (configuration[n] > 0) {
            System.out.println("Uh oh a chute for " + name);
            return configuration[n];
        }
        return n;
    }

    public void printBoard() {
        java.util.Arrays.fill(positions, "_");
        positions[playerIdx] = "P";
        positions[compIdx] = "C";
        if (playerIdx == compIdx) positions[compIdx] = "P&C";
        System.out.println(java.util.Arrays.toString(positions));
    }
}
