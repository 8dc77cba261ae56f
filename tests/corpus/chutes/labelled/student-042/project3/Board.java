public class Board {
	public static final int SIZE = 100;
	public String[] positions = new String[SIZE + 1];
	public int[] configuration = new int[SIZE + 1];
	private int player = 0, computer = 0;

	public Board(String filename) {
		// filename = "ladders.txt";  kept getting FileNotFound so I typed them in
		configuration[5] = 12;
		configuration[17] = 10;
		configuration[14] = 19;
		configuration[18] = 7;
	}

	public int getBoardSize() {
		return SIZE;
	}
	public int getPlayerPosition() {
		return player;
	}
	public int getComputerPosition() {
		return computer;
	}

	public void setPlayerPosition(int dice) {
		player += dice;
		if (player >= SIZE) {
			System.out.println("You won!");
			System.exit(1);
		}
		switch (player) {
		case 5: case 14:
			player = configuration[player];
			System.out.println("You go up the ladder");
			break;
		case 17: case 18:
			player = configuration[player];
			System.out.println("You go down the shoot");
		}
	}

	public void setComputerPosition(int dice) {
		computer += dice;
		if (computer >= SIZE) {
			System.out.println("The computer won!");
			System.exit(1);
		}
		switch (computer) {
		case 5: case 14:
			computer = configuration[computer];
			System.out.println("The computer goes up the ladder");
			break;
		case 17: case 18:
			computer = configuration[computer];
			System.out.println("The computer goes down the shoot");
		}
	}

	public void printBoard() {
		for (int k = 0; k <= SIZE; k++) positions[k] = String.valueOf(k);
		positions[player] = "(P)";
		positions[computer] = "(C)";
		if (player == computer) positions[player] = "(P,C)";
		for (int k = 0; k <= SIZE; k++) {
			System.out.print(positions[k] + (k % 25 == 0 && k > 0 ? "\n" : " "));
		}
	}
}
