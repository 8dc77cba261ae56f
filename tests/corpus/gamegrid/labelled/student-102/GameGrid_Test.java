public class GameGrid_Test {
	public static void main(String[] args) {
		GameGrid level = new GameGrid();
		level.run();
	}
}
