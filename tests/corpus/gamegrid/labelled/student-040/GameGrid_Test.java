public class GameGrid_Test {
	public static void main(String[] args) {
		GameGrid permainan = new GameGrid();
		permainan.run();
	}
}
