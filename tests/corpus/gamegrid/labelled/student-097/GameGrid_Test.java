/** Starts the game. */
public class GameGrid_Test {
    public static void main(String[] args) {
        GameGrid theGame = new GameGrid();
        theGame.run();
    }
}
