public class GameGrid_Test {
	public static void main(String[] args) {
		GameGrid mygrid = new GameGrid();
		mygrid.run();
	}
}
