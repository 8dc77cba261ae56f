public class GameGrid_Test {
	public static void main(String[] args) {
		GameGrid test = new GameGrid();
		test.run();
	}
}
