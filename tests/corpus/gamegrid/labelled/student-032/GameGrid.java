import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid
{
   private static final SecureRandom randomNumbers = new SecureRandom();

   public void run()
   {
      Scanner input = new Scanner( System.in );
      LinkedList list = new LinkedList();
      int[][] array = new int[ 10 ][ 10 ];
      int iWallChance = 3;
      int iUserRow = 0;
      int iUserCol = 0;
      int counter = 1;
      boolean sentinel = false;

      for ( int row = 0; row < 10; row++ )
         for ( int column = 0; column < 10; column++ )
            if ( randomNumbers.nextInt( 4 ) < iWallChance )
               array[ row ][ column ] = 1;
      array[ 0 ][ 0 ] = 0;

      while ( !sentinel )
      {
         System.out.printf( "%s%n%s%n? ", "Enter 2 to move down", "Enter 6 to move right" ); // numpad
         switch ( input.nextInt() )
         {
            case 2: ++iUserRow; break;
            case 6: ++iUserCol; break;
         } // end switch
         list.addHeadNode( iUserRow, iUserCol );

         if ( array[ iUserRow ][ iUserCol ] == 1 )
         {
            System.out.println( "That space is blocked. Mission failed." );
            sentinel = true;
         }
         else if ( Math.max( iUserRow, iUserCol ) == 9 )
         {
            System.out.println( "Mission accomplished." );
            sentinel = true;
         }
      } // end while

      while ( list.headNode != null )
      {
         Node current = list.removeHeadNode();
         array[ current.xPosition ][ current.yPosition ] = 9;
         ++counter;
      } // end while

      for ( int row = 0; row < 10; row++ )
      {
         for ( int column = 0; column < 10; column++ )
            System.out.printf( "%3d", array[ row ][ column ] );
         System.out.println();
      } // end for
      System.out.printf( "Total player moves is %d%n", counter );
   } // end method run
} // end class
