public class GameGrid_Test {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		GameGrid test = new GameGrid();
		test.run();
	}

}
