import java.util.Random;

public class Game {

	private static final int[] WUERFEL = { 1, 2, 3, 4, 5, 6 };

	public static void main(String[] args) {
		Board brett = new Board("spielfeld.txt");
		Random zufall = new Random();
		int runde = 1;
		do {
			System.out.println(runde + ". Runde");
			int wurf = WUERFEL[zufall.nextInt(WUERFEL.length)];
			System.out.println("Player dices " + wurf + " eyes");
			brett.setPlayerPosition(wurf);
			wurf = WUERFEL[zufall.nextInt(WUERFEL.length)];
			System.out.println("Computer dices " + wurf + " eyes");
			brett.setComputerPosition(wurf);
			System.out.printf("Player stands on field %d/%d, Computer stands on field %d/%d%n", brett.getPlayerPosition(),
					brett.getBoardSize(), brett.getComputerPosition(), brett.getBoardSize());
			brett.printBoard();
			System.out.println();
			runde++;
		} while (true);
	}
}
