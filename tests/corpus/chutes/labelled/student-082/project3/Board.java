import java.io.File;

public class Board {
	private final int SPACES = 100;
	private String[] positions = new String[SPACES + 1];
	private int[] configuration = new int[SPACES + 1];
	private int playerSpace, computerSpace;
	private File configFile;

	public Board(String name) {
		configFile = new File(name);
		System.out.println("Loading " + configFile.getName() + "...");
		//ladders
		configuration[5] = 12;
		configuration[14] = 19;
		configuration[36] = 44;
		configuration[71] = 91;
		//chutes
		configuration[17] = 10;
		configuration[18] = 7;
		configuration[64] = 60;
		configuration[93] = 73;
		java.util.Arrays.fill(positions, "__");
		positions[0] = "P,C";
	}
	public int getBoardSize() { return SPACES; }
	public int getPlayerPosition() { return playerSpace; }
	public int getComputerPosition() { return computerSpace; }
	public int check(int space, String who) {
		for (int i = 1; i < configuration.length; i++) {
			if (i == space && configuration[i] != 0) {
				if (configuration[i] - i > 0) System.out.println(who + " landed on a ladder, forward " + (configuration[i] - i) + " spaces");
				else System.out.println(who + " landed on a chute, back " + (i - configuration[i]) + " spaces");
				return configuration[i];
			}
		}
		return space;
	}
	public void mark() {
		if (playerSpace != computerSpace) { positions[playerSpace] = "P"; positions[computerSpace] = "C"; }
		else positions[playerSpace] = "P,C";
	}
	public void setPlayerPosition(int dice) {
		positions[playerSpace] = "__";
		playerSpace = check(playerSpace + dice, "Player");
		if (playerSpace > SPACES) { System.out.println("Game over. Player is the champion"); System.exit(0); }
		mark();
	}
	public void setComputerPosition(int dice) {
		positions[computerSpace] = "__";
		computerSpace = check(computerSpace + dice, "Computer");
		if (computerSpace > SPACES) { System.out.println("Game over. Computer is the champion"); System.exit(0); }
		mark();
	}
	public void printBoard() {
		for (int i = 0; i <= SPACES; i++) {
			System.out.print(positions[i] + "\t");
			if (i % 10 == 0) System.out.print("\n");
		}
	}
}
