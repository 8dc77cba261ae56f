// Problem 3
public class GameGrid_Test {
	public static void main(String args[]) {
		GameGrid oGame = new GameGrid();
		oGame.run();
	}
}
