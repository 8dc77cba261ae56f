public class GameGrid_Test
{
   public static void main( String[] args )
   {
      GameGrid application = new GameGrid();
      application.run();
   } // end main
} // end class
