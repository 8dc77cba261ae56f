public class GameGrid_Test {
	public static void main(String args[]) {
		GameGrid gg = new GameGrid();
		gg.run();
	}
}
