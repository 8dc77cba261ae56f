public class GameGrid_Test {
	public static void main(String[] args) {
		GameGrid play = new GameGrid();
		play.run();
	}
}
