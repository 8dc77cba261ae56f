public class GameGrid_Test {
    public static void main(String[] args) {
        GameGrid grid1 = new GameGrid();
        grid1.run();
        System.out.println("Thanks for playing");
    }
}
