package hw3;

public class GameGrid_Test {
   public static void main(String[] args) {
      new GameGrid().run();
   }
}
