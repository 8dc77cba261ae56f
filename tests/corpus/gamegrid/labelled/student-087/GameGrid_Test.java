public class GameGrid_Test {
   public static void main(String[] args) {
      GameGrid maze = new GameGrid();
      maze.run();
   }
}
