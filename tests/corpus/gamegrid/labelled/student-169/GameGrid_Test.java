// driver
public class GameGrid_Test {
    public static void main(String args[]) {
        new GameGrid().run();
    }
}
