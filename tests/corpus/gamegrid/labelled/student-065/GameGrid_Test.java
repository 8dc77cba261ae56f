public class GameGrid_Test {
	public static void main(String[] args) {
		GameGrid a = new GameGrid();
		a.run();
	}
}
