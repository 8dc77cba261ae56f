public class Board {
	public final int boardSize = 20;
	public String[] positions = new String[boardSize + 10]; //extra so it stops crashing
	public int[] configuration = new int[boardSize + 10];
	public int playerPosition = 0;
	public int computerPosition = 0;

	public Board(String configFile) {
		int i = 0;
		while (i < positions.length) {
			positions[i] = " ";
			i++;
		}
		// PART 2
		//Scanner s = new Scanner(configFile);
		//while(s.hasNext()) {
		//	configuration[s.nextInt()] = s.nextInt();   InputMismatchException???
		//}
	}

	public int getBoardSize() {
		return boardSize;
	}

	public void printBoard() {
		for (int i = 0; i <= boardSize; i++) {
			if (playerPosition == i) {
				if (computerPosition == i) {
					System.out.print("[P,C]");
				} else {
					System.out.print("[P]");
				}
			} else {
				if (computerPosition == i) {
					System.out.print("[C]");
				} else {
					System.out.print("[ ]");
				}
			}
		}
		System.out.println();
	}

	public int getPlayerPosition() {
		return playerPosition;
	}

	public int getComputerPosition() {
		return computerPosition;
	}

	public void setPlayerPosition(int dice) {
		positions[playerPosition] = "";
		playerPosition += dice;
		positions[playerPosition] = "P";
		if (playerPosition > boardSize) {
			System.out.println("the player wins");
			System.exit(0);
		}
		//check for chute here
	}

	public void setComputerPosition(int dice) {
		positions[computerPosition] = "";
		computerPosition += dice;
		positions[computerPosition] = "C";
		if (computerPosition > boardSize) {
			System.out.println("the computer wins");
			System.exit(0);
		}
		//check for chute here
	}
}
