package problem3;

public class GameGrid_Test {
    /**
     * @param args the command line arguments
     */
    public static void main(String[] args) {
        GameGrid voyage;
        voyage = new GameGrid();
        voyage.run();
    }
}
