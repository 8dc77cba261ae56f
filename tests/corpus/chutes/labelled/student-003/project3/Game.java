package project3;

public class Game {

	static int tirar() {
		return 1 + (int) Math.floor(6 * Math.random());
	}

	public static void main(String[] args) {
		Board tablero = new Board(args.length > 0 ? args[0] : "project3/tablero.txt");
		do {
			int d = tirar();
			System.out.println("Dado del Player: " + d);
			tablero.setPlayerPosition(d);
			d = tirar();
			System.out.println("Dado de la Computadora: " + d);
			tablero.setComputerPosition(d);
			System.out.println("Player en casilla " + tablero.getPlayerPosition());
			System.out.println("Computadora en casilla " + tablero.getComputerPosition());
			tablero.printBoard();
		} while (tablero.getPlayerPosition() < tablero.getBoardSize()
				&& tablero.getComputerPosition() < tablero.getBoardSize());
	}
}
