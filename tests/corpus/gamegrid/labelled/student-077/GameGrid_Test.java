public class GameGrid_Test {
	public static void main(String[] args) {
		// TODO Auto-generated method stub
		GameGrid oGame = new GameGrid();
		oGame.run();
	}
}
