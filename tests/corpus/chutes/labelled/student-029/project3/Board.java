import java.io.*;
import java.util.*;

public class Board {
	private static final int MAX = 50;
	private String [] positions = new String [MAX];
	private int [] configuration = new int [MAX];
	private int human, robot;

	public Board (String path) throws IOException {
		Arrays.fill(positions, "");
		positions[0] = "P,C";
		Scanner sc = new Scanner (new FileReader (path));
		while (sc.hasNextLine()) {
			StringTokenizer st = new StringTokenizer (sc.nextLine(), ",");
			int from = Integer.parseInt(st.nextToken());
			int to = Integer.parseInt(st.nextToken());
			configuration[from] = to;
		}
	}

	public int getBoardSize () { return MAX; }

	public int getPlayerPosition () { return human; }

	public int getComputerPosition () { return robot; }

	public void setPlayerPosition (int dice) {
		positions[human] = (human == robot) ? "C" : "";
		human += dice;
		if (human > MAX) {
			System.out.println("Humanity prevails! The human has won.");
			System.exit(0);
		}
		if (configuration[human] != 0) {
			if (configuration[human] < human)
				System.out.println("The human tumbles down a slide to space " + configuration[human]);
			else
				System.out.println("The human scrambles up a ladder to space " + configuration[human]);
			human = configuration[human];
		}
		positions[human] = (human == robot) ? "P,C" : "P";
	}

	public void setComputerPosition (int dice) {
		positions[robot] = (human == robot) ? "P" : "";
		robot += dice;
		if (robot > MAX) {
			System.out.println("Beep boop. The robot has won.");
			System.exit(0);
		}
		if (configuration[robot] != 0) {
			if (configuration[robot] < robot)
				System.out.println("The robot tumbles down a slide to space " + configuration[robot]);
			else
				System.out.println("The robot scrambles up a ladder to space " + configuration[robot]);
			robot = configuration[robot];
		}
		positions[robot] = (human == robot) ? "P,C" : "C";
	}

	public void printBoard () {
		for (int i = 0; i < MAX; i += 10)
			System.out.println(i + "-" + (i + 9) + ":\t" + Arrays.toString(Arrays.copyOfRange(positions, i, i + 10)));
	}
}
