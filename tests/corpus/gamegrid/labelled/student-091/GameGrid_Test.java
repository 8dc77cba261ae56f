public class GameGrid_Test {
    public static void main(String[] args) throws Exception {
        GameGrid app = new GameGrid();
        app.run();
    }
}
