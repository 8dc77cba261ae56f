public class GameGrid_Test {
    public static void main(String[] args) {
        GameGrid jogo = new GameGrid();
        jogo.run();
        System.exit(0);
    }
}
