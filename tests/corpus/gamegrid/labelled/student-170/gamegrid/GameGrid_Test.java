package gamegrid;

public class GameGrid_Test {
    public static void main(String[] args) {
        GameGrid app = new GameGrid();
        app.run();
    }
}
