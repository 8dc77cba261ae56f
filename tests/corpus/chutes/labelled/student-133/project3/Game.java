import java.util.Random;

public class Game {
	public static void main(String[] args) throws Exception {
		Board g = new Board("data.txt");
		Random ran = new Random();
		while(g.getPlayerPosition() < g.getBoardSize() || g.getComputerPosition() < g.getBoardSize()) {
			int pr = ran.nextInt(7);
			System.out.println("Player rolled " + pr);
			g.setPlayerPosition(pr);
			int cr = ran.nextInt(7);
			System.out.println("Computer rolled " + cr);
			g.setComputerPosition(cr);
			System.out.println("Player now at " + g.getPlayerPosition() + ". Computer now at " + g.getComputerPosition() + ".");
			g.printBoard();
		}
	}
}
