public class GameGrid_Test
{
	public static void main( String[] args )
	{
		GameGrid dungeon = new GameGrid( );
		dungeon.run( );
	}//end main
}//end class
