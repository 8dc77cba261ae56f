public class GameGrid_Test {
    public static void main(String[] a) { GameGrid g = new GameGrid(); g.run(); }
}
