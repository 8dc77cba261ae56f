public class GameGrid_Test {
    public static void main(String[] args) {
        GameGrid plane = new GameGrid();
        plane.run();
    }
}
