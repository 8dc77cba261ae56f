public class GameGrid_Test {
    public static void main(String[] args) {
        GameGrid oyun = new GameGrid();
        oyun.run();
    }
}
