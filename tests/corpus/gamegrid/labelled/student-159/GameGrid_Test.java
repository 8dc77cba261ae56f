public class GameGrid_Test {
    public static void main(String args[]) {
        GameGrid myGame = new GameGrid();
        myGame.run();
    }
}
