public class GameGrid_Test {
	public static void main(String[] args) {
		GameGrid jeu = new GameGrid();
		jeu.run();
	}
}
