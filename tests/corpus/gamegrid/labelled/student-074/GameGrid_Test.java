public class GameGrid_Test
{
	public static void main(String[] args)
	{
		GameGrid gameGrid = new GameGrid();
		gameGrid.playGame();
	}
}
