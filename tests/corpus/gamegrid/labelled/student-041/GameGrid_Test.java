public class GameGrid_Test {

    public static void main(String[] args) {

        GameGrid oMyGame = new GameGrid();

        oMyGame.run();

    }

}
