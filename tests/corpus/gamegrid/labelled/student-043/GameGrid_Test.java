public class GameGrid_Test {
	public static void main(String[] args) {
		GameGrid Game = new GameGrid();
		Game.run();
	}
}
