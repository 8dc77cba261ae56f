public class Board {
    final int size = 20;
    String[] positions;
    int playerIndex;
    int compIndex;

    public Board(String file) {
        positions = new String[size];
        playerIndex = 0;
        compIndex = 0;
        // TODO part 2
    }
    public int getBoardSize() { return size; }
    public int getPlayerPosition() { return playerIndex; }
    public int getComputerPosition() { return compIndex; }

    public void setPlayerPosition(int dice) {
        playerIndex = playerIndex + dice;
        if (playerIndex >= size) {
            System.out.println("PLAYER WINS");
            System.exit(0);
        }
    }
    public void setComputerPosition(int dice) {
        compIndex = compIndex + dice;
        if (compIndex >= size) {
            System.out.println("COMPUTER WINS");
            System.exit(0);
        }
    }
    public void printBoard() {
        for (int i = 0; i < size; i++) {
            positions[i] = "_";
        }
        positions[playerIndex] = "P";
        positions[compIndex] = "C";
        for (int i = 0; i < size; i++) {
            System.out.print(positions[i] + " ");
        }
        System.out.println();
    }
}
