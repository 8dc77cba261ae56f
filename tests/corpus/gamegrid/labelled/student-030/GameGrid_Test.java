public class GameGrid_Test {
    public static void main(String[] args) {
        GameGrid myGrid = new GameGrid();
        myGrid.run();
    }
}
