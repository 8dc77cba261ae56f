import java.util.Random;
import java.util.Scanner;

public class GameGrid
{
	int[][] cells = new int[ 10 ][ 10 ];
	int iUserRow, iUserCol, iMoves;

	public void run()
	{
		Scanner reader = new Scanner( System.in );
		LinkedList moves = new LinkedList();

		cells[ 0 ][ 0 ] = 0; // player starts here

		for ( int row = 0; row <= 9; row++ )
		{
			for ( int col = 0; col <= 9; col++ )
			{
				Random generator = new Random();
				int value = 1 + generator.nextInt( 10 );
				cells[ row ][ col ] = ( value <= 3 ) ? 1 : 0;
			} // end for
		} // end for

		boolean alive = cells[ iUserRow ][ iUserCol ] == 0;

		while ( alive && iUserRow < 9 && iUserCol < 9 )
		{
			System.out.print( "Use v to drop or > to slide over: " );
			char key = reader.next().charAt( 0 );

			switch ( key )
			{
				case 'v':
					++iUserRow;
					break;
				case '>':
					++iUserCol;
					break;
			} // end switch

			moves.addHeadNode( iUserRow, iUserCol );
			alive = cells[ iUserRow ][ iUserCol ] == 0;
		} // end while

		System.out.println( alive ? "\nSUCCESS" : "\nFAILURE" );

		while ( moves.headNode != null )
		{
			Node spot = moves.removeHeadNode();
			cells[ spot.yPosition ][ spot.xPosition ] = 3; // y is up and down
			++iMoves;
		} // end while

		for ( int row = 0; row <= 9; row++ )
		{
			for ( int col = 0; col <= 9; col++ )
				System.out.printf( "%s\t", row == iUserRow && col == iUserCol ? "X" : cells[ row ][ col ] );
			System.out.println();
		} // end for

		System.out.printf( "Number of moves: %d\n", iMoves );
	} // end run
} // end class
