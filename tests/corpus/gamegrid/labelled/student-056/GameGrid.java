import java.util.Random;
import java.util.Scanner;

public class GameGrid
{
	public void run( )
	{
		Scanner kb = new Scanner( System.in );
		Random rng = new Random( );
		System.out.println( "~~~ DUNGEON DASH ~~~" );
		int iWallChance = 0;
		while( iWallChance == 0 )
		{
			System.out.println( "How brave are you?\n 1. Squire\n 2. Knight\n 3. Legend" );
			String level = kb.nextLine( );
			if( level.equals( "1" ) ) iWallChance = 10;
			if( level.equals( "2" ) ) iWallChance = 20;
			if( level.equals( "3" ) ) iWallChance = 35;
		}//end while
		int[][] rooms = new int[10][10];
		for( int r = 0; r < 10; r++ )
			for( int c = 0; c < 10; c++ )
				if( rng.nextInt( 100 ) < iWallChance )
					rooms[r][c] = 1;
		rooms[0][0] = 0;

		int[] hero = { 0, 0 };
		LinkedList trail = new LinkedList( );
		String ending = null;
		while( ending == null )
		{
			int way = -1;
			while( way != 0 && way != 1 )
			{
				System.out.println( "Which door?\n 1. Down\n 2. Right" );
				try
				{
					way = Integer.parseInt( kb.nextLine( ) ) - 1;
				}
				catch( NumberFormatException e )
				{
					System.out.println( "Numbers only, adventurer." );
				}
			}//end inner while
			hero[way]++;
			trail.addHeadNode( hero[0], hero[1] );
			if( hero[way] == 9 )
				ending = "VICTORY! The treasure is yours.";
			if( rooms[hero[0]][hero[1]] == 1 )
				ending = "A troll was behind that door. You died. Well played though!";
		}//end outer while

		int doors = 0;
		while( trail.getHeadNode( ) != null )
		{
			Node n = trail.removeHeadNode( );
			rooms[n.getxPosition( )][n.getyPosition( )] = 4;
			doors++;
		}//end while

		System.out.println( "    0   1   2   3   4   5   6   7   8   9" );
		for( int r = 0; r < 10; r++ )
		{
			System.out.println( "  +---+---+---+---+---+---+---+---+---+---+" );
			System.out.print( r + " |" );
			for( int c = 0; c < 10; c++ )
			{
				if( r == hero[0] && c == hero[1] ) System.out.print( " H |" );
				else System.out.printf( " %d |", rooms[r][c] );
			}//end for
			System.out.println( );
		}//end for
		System.out.println( "  +---+---+---+---+---+---+---+---+---+---+" );
		System.out.println( ending );
		System.out.println( "Moves: " + doors + "  Gold: " + doors * iWallChance );
	}//end run
}//end class
