public class GameGrid_Test {

    public static void main(String[] args) {

        GameGrid game1 = new GameGrid();

        game1.run();

    }
}
