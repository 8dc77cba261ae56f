import java.util.Random;

public class Game {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Board myBoard = new Board("test.txt");
		int max = 6, min = 1;
		Random r = new Random();
		while (myBoard.getPlayerPosition() < myBoard.getBoardSize() && myBoard.getComputerPosition() < myBoard.getBoardSize()) {
			int d1 = r.nextInt(max - min + 1) + min;
			int d2 = r.nextInt(max - min + 1) + min;
			System.out.println("Player's dice: " + d1);
			myBoard.setPlayerPosition(d1);
			System.out.println("Computer's dice: " + d2);
			myBoard.setComputerPosition(d2);
			System.out.println("Player's position: " + myBoard.getPlayerPosition());
			System.out.println("Computer's position: " + myBoard.getComputerPosition());
			myBoard.printBoard();
		}
	}
}
