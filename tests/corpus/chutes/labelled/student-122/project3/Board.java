public class Board {
    private final int SIZE = 100;
    private String[] positions;
    private int[] configuration;
    private int player;
    private int computer;

    public Board(String fileName) {
        positions = new String[SIZE];
        configuration = new int[SIZE];
        player = 0;
        computer = 0;
    }

    public int getBoardSize() {
        return SIZE;
    }

    public void printBoard() {
        for (int i = 0; i < SIZE; i++) {
            System.out.print(i + " ");
            if (i % 10 == 9)
                System.out.println();
        }
    }

    public int getPlayerPosition() {
        return player;
    }

    public int getComputerPosition() {
        return computer;
    }

    public void setPlayerPosition(int dice) {
        // add dice??
    }

    public void setComputerPosition(int dice) {
        // same as player
    }
}
