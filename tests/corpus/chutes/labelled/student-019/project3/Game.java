import java.util.Random;

public class Game {
	public static void main(String[] args) throws Exception {
		Board qipan = new Board("./1.txt");
		Random rd = new Random();
		while (true) {
			int a = rd.nextInt(6) + 1, b = rd.nextInt(6) + 1;
			System.out.println("dice (Player,Computer) = (" + a + "," + b + ")");
			qipan.setPlayerPosition(a);
			qipan.setComputerPosition(b);
			System.out.println("position (Player,Computer) = (" + qipan.getPlayerPosition() + "," + qipan.getComputerPosition() + ")");
			qipan.printBoard();
		}
	}
}
