public class GameGrid_Test {
    public static void main(String[] args) {
        GameGrid forest = new GameGrid();
        forest.run();
    }
}
