import java.io.*;
import java.util.StringTokenizer;
// eclipse kept telling me to make things static
public class Board {
	static final int N = 40;
	static String[] positions;
	static int[] configuration;
	static int pl;
	static int co;

	public Board(String txt) {
		positions = new String[N + 1];
		configuration = new int[N + 1];
		pl = 0;
		co = 0;
		for (int k = 0; k <= N; k++) { positions[k] = ""; configuration[k] = -1; }
		try (BufferedReader br = new BufferedReader(new FileReader(txt))) {
			String l;
			while ((l = br.readLine()) != null) {
				StringTokenizer st = new StringTokenizer(l, ", ");
				if (st.countTokens() < 2) continue;
				int from = Integer.parseInt(st.nextToken());
				configuration[from] = Integer.parseInt(st.nextToken());
			}
		} catch (IOException e) {
			// TODO Auto-generated catch block
			e.printStackTrace();
		}
	}
	public static int getBoardSize() { return N; }
	public static int getPlayerPosition() { return pl; }
	public static int getComputerPosition() { return co; }

	public static void printBoard() {
		for (int k = 0; k <= N; k++) positions[k] = "";
		positions[pl] = "P";
		if (co == pl) positions[co] = "P,C"; else positions[co] = "C";
		// snake shape like the real one
		for (int r = N / 10 - 1; r >= 0; r--) {
			System.out.println("+-------+-------+-------+-------+-------+-------+-------+-------+-------+-------+");
			if (r % 2 == 0) {
				for (int k = r * 10 + 1; k <= r * 10 + 10; k++) System.out.printf("|%3d %-3s", k, positions[k]);
			} else {
				for (int k = r * 10 + 10; k >= r * 10 + 1; k--) System.out.printf("|%3d %-3s", k, positions[k]);
			}
			System.out.println("|");
		}
		System.out.println("+-------+-------+-------+-------+-------+-------+-------+-------+-------+-------+");
		System.out.println("START " + positions[0]);
	}
	public static void setPlayerPosition(int dice) {
		pl += dice;
		if (pl >= N) Game.over(1);
		if (configuration[pl] != -1) {
			System.out.println(configuration[pl] < pl ? "   Player: CHUTE!" : "   Player: LADDER!");
			pl = configuration[pl];
			printBoard();
		}
	}
	public static void setComputerPosition(int dice) {
		co += dice;
		if (co >= N) Game.over(2);
		if (configuration[co] != -1) {
			System.out.println(configuration[co] < co ? "   Computer: CHUTE!" : "   Computer: LADDER!");
			co = configuration[co];
			printBoard();
		}
	}
}
