import java.util.Random;

public class Game {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Random rand = new Random();
		Board b1 = new Board("test.txt");
		b1.printBoard();
		while (b1.getPlayerPosition() < b1.getBoardSize() && b1.getComputerPosition() < b1.getBoardSize()) {
			int num = rand.nextInt(6) + 1;
			System.out.println("You rolled " + num);
			b1.setPlayerPosition(num);
			num = rand.nextInt(6) + 1;
			System.out.println("Computer rolled " + num);
			b1.setComputerPosition(num);
			// System.out.println(b1.getPlayerPosition() + " " + b1.getComputerPosition());
			b1.printBoard();
		}
	}

}
