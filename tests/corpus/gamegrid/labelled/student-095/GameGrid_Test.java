public class GameGrid_Test
{
	public static void main(String[] args)
	{
		GameGrid obj = new GameGrid();
		obj.run();
	}
}
