public class GameGrid_Test {
    public static void main(String[] args) throws InterruptedException {
        GameGrid spaceGame = new GameGrid();
        spaceGame.run();
    }
}
