public class Game {
	public static void main(String[] args) {
		Board jeu = new Board("config.txt");
		boolean fini = false;
		while (!fini) {
			int de1 = (int) (Math.random() * 6) + 1;
			int de2 = (int) (Math.random() * 6) + 1;
			System.out.println("Dice of the player : " + de1);
			jeu.setPlayerPosition(de1);
			System.out.println("Dice of the computer : " + de2);
			jeu.setComputerPosition(de2);
			System.out.println("Case of the player : " + jeu.getPlayerPosition());
			System.out.println("Case of the computer : " + jeu.getComputerPosition());
			jeu.printBoard();
			if (jeu.getPlayerPosition() > jeu.getBoardSize()) fini = true;
		}
	}
}
