package aufgabe3;

public class GameGrid_Test {
    public static void main(String[] args) {
        var spiel = new GameGrid();
        spiel.run();
    }
}
