public class GameGrid_Test {
    public static void main(String[] args) {
        GameGrid gameGridObject = new GameGrid();
        gameGridObject.run();
    }
}
