public class GameGrid_Test {
	public static void main(String[] args) {
		GameGrid oG = new GameGrid();
		oG.run();
	}
}
