public class GameGrid_Test {
   public static void main(String[] args) {
      GameGrid p3 = new GameGrid();
      p3.run();
   }
}
