public class Board {
    final int size = 20;
    String[] positions = new String[size];
    int[] configuration = new int[size];
    int p;
    int c;

    public Board(String file) {
        for (int i = 0; i < size; i++) {
            positions[i] = "";
        }
        p = 0;
        c = 0;
        positions[0] = "P,C";
        // TODO part 2 read the file
    }
    public int getBoardSize() {
        return size;
    }
    public void printBoard() {
        for (int i = 0; i < size; i++) {
            System.out.print(i + ":" + positions[i] + " | ");
        }
        System.out.println();
    }
    public int getPlayerPosition() {
        return p;
    }
    public int getComputerPosition() {
        return c;
    }
    public void setPlayerPosition(int dice) {
        positions[p] = "";
        positions[c] = "C";
        p = p + dice;
        if (p >= size) {
            System.out.println("the player won");
            System.exit(0);
        }
        if (p == c) positions[p] = "P,C";
        else positions[p] = "P";
    }
    public void setComputerPosition(int dice) {
        positions[c] = "";
        positions[p] = "P";
        c = c + dice;
        if (c >= size) {
            System.out.println("the computer won");
            System.exit(0);
        }
        if (p == c) positions[c] = "P,C";
        else positions[c] = "C";
    }
}
