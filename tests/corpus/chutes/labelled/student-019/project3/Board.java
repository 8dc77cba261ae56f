import java.util.Scanner;
import java.io.File;

public class Board {
	final int SZ = 40;
	String[] positions = new String[SZ + 1];
	int[] configuration = new int[SZ + 1];
	int wanjia = 0; //player
	int diannao = 0; //computer

	public Board(String s) throws Exception {
		for (int i = 0; i <= SZ; i++) positions[i] = "o";
		Scanner in = new Scanner(new File(s));
		while (in.hasNext()) {
			String t = in.next();
			int u = Integer.parseInt(t.split(",")[0]), v = Integer.parseInt(t.split(",")[1]);
			configuration[u] = v;
		}
		positions[0] = "P,C";
	}
	public int getBoardSize() { return SZ; }
	public int getPlayerPosition() { return wanjia; }
	public int getComputerPosition() { return diannao; }

	public void setPlayerPosition(int dice) {
		positions[wanjia] = wanjia == diannao ? "C" : "o";
		wanjia += dice;
		if (wanjia >= SZ) {
			System.out.println("Player win!");
			System.exit(0);
		}
		// 空格子是0, so use max to skip it
		int to = Math.max(wanjia, configuration[wanjia]);
		if (to > wanjia) System.out.println("Player ladder " + wanjia + " => " + to);
		if (to < wanjia) System.out.println("Player chute " + wanjia + " => " + to);
		wanjia = to;
		positions[wanjia] = wanjia == diannao ? "P,C" : "P";
	}
	public void setComputerPosition(int dice) {
		positions[diannao] = wanjia == diannao ? "P" : "o";
		diannao += dice;
		if (diannao >= SZ) {
			System.out.println("Computer win!");
			System.exit(1); // 1 = lose
		}
		int to = Math.max(diannao, configuration[diannao]);
		if (to > diannao) System.out.println("Computer ladder " + diannao + " => " + to);
		if (to < diannao) System.out.println("Computer chute " + diannao + " => " + to);
		diannao = to;
		positions[diannao] = wanjia == diannao ? "P,C" : "C";
	}
	public void printBoard() {
		System.out.println(String.join("-", positions));
	}
}
