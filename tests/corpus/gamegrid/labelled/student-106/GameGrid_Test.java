public class GameGrid_Test {
	public static void main(String[] args) {
		GameGrid oProblem3 = new GameGrid();
		oProblem3.run();
	}
}
