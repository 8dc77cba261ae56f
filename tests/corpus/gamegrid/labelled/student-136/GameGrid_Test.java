public class GameGrid_Test
{
	public static void main(String[] args)
	{
		GameGrid oGrid = new GameGrid();
		oGrid.run();
	}
}
