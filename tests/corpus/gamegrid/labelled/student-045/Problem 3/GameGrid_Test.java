public class GameGrid_Test {
    public static void main(String[] args) throws Exception {
        GameGrid oMaze = new GameGrid();
        oMaze.run();
    }
}
