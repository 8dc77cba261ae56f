public class GameGrid_Test {
	public static void main(String[] args) {
		GameGrid spiel = new GameGrid();
		spiel.run();
	}
}
