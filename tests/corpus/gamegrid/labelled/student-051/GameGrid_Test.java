public class GameGrid_Test {
    public static void main(String[] args) {
        GameGrid juego = new GameGrid();
        juego.run();
    }
}
