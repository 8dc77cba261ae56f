import java.util.Random;

public class Game {
	public static void main(String[] a) {
		Board brd = new Board("big.txt");
		Random rnd = new Random(System.nanoTime());
		brd.printBoard();
		while (brd.getPlayerPosition() <= brd.getBoardSize()) {
			int d = rnd.nextInt(6)+1;
			System.out.println("\nyou roll " + d);
			brd.setPlayerPosition(d);
			d = rnd.nextInt(6)+1;
			System.out.println("computer rolls " + d);
			brd.setComputerPosition(d);
			System.out.println("you=" + brd.getPlayerPosition() + " computer=" + brd.getComputerPosition());
			brd.printBoard();
		}
	}
}
