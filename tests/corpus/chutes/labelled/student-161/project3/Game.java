public class Game
{
  public static void main( String[] args ) throws java.io.IOException
  {
    Board theBoard = new Board( "forty.txt" );
    int[] faces = { 1, 2, 3, 4, 5, 6 };
    while ( true )
    {
      int c = faces[(int) ( Math.random() * faces.length )];
      System.out.println( "Comp roll... " + c );
      theBoard.setComputerPosition( c );
      int u = faces[(int) ( Math.random() * faces.length )];
      System.out.println( "User roll... " + u );
      theBoard.setPlayerPosition( u );
      System.out.println( "Comp index " + theBoard.getComputerPosition() + ", User index " + theBoard.getPlayerPosition() );
      theBoard.printBoard();
    }
  }
}
