public class Board {
    final int size = 20;
    String positions[] = new String[size];
    int configuration[] = new int[size];
    int player;
    int computer;

    public Board(String file) {
        positions[0] = "P,C";
    }
    public int getBoardSize() {
        return size;
    }
    public void printBoard() {
        for (int i = 0; i < positions.length(); i++) {
            System.out.print(positions[i] + " ");
    }
    public int getPlayerPosition() {
        return player;
    }
    public void setPlayerPosition(int dice) {
        positions[player] = "";
        player = player + dice
        if (player > size) {
            System.out.println("you win");
            System.exit(0);
        }
        positions[player] = "P";
    }
}
