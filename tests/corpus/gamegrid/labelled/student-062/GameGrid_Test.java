public class GameGrid_Test {

	public static void main(String[] args) {
		GameGrid newGame = new GameGrid();
		newGame.run();
	}
}
