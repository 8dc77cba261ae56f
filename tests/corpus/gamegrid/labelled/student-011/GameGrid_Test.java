// Intro to Programming, problem 3
public class GameGrid_Test {
    public static void main(String[] args) {
        GameGrid adventure = new GameGrid();
        adventure.run();
    }
}
