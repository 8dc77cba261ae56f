public class GameGrid_Test {
    public static void main(String[] args) {
        GameGrid oGG = new GameGrid();
        oGG.playGame();
    }
}
