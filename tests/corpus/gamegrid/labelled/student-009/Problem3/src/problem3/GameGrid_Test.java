package problem3;

public class GameGrid_Test {

    /**
     * @param args the command line arguments
     */
    public static void main(String[] args) {
        GameGrid maze = new GameGrid();
        maze.run();
    }
}
