package project3;

import java.io.*;
import java.util.*;

public class Board {
	// found these on a forum, they make the letters colored
	public static final String RESET = "\u001B[0m";
	public static final String GREEN = "\u001B[1;32m";
	public static final String RED = "\u001B[1;31m";
	public static final String GRAY = "\u001B[90m";

	private final int SQUARES = 100;
	private String[] positions;
	private int[] configuration;
	private int[] where = {0, 0}; //first is player second is computer

	public Board(String fileName) {
		positions = new String[SQUARES + 1];
		configuration = new int[SQUARES + 1];
		for (int i = 0; i <= SQUARES; i++) {
			configuration[i] = i; //a normal square just goes to itself
		}
		try {
			BufferedReader br = new BufferedReader(new FileReader(fileName));
			String all = "";
			String line;
			while ((line = br.readLine()) != null) {
				all = all + line + ",";
			}
			br.close();
			StringTokenizer st = new StringTokenizer(all, ", ");
			while (st.hasMoreTokens()) {
				int a = Integer.parseInt(st.nextToken());
				int b = Integer.parseInt(st.nextToken());
				configuration[a] = b;
			}
		} catch (IOException e) {
			e.printStackTrace();
		}
		redo();
	}

	private void redo() {
		Arrays.fill(positions, "");
		positions[where[0]] = "P";
		if (where[0] == where[1])
			positions[where[1]] = "P,C";
		else
			positions[where[1]] = "C";
	}

	public int getBoardSize() { return SQUARES; }
	public int getPlayerPosition() { return where[0]; }
	public int getComputerPosition() { return where[1]; }

	public void setPlayerPosition(int dice) {
		where[0] += dice;
		if (where[0] >= SQUARES) {
			System.out.println(GREEN + "*** The player made it to the top first! ***" + RESET);
			System.out.println("Better luck next time, computer.");
			System.exit(0);
		}
		int diff = configuration[where[0]] - where[0];
		if (diff > 0) System.out.println(GREEN + "Player climbs a ladder and gains " + diff + " squares" + RESET);
		if (diff < 0) System.out.println(RED + "Player slips on a chute and loses " + (-diff) + " squares" + RESET);
		where[0] += diff;
		redo();
	}

	public void setComputerPosition(int dice) {
		where[1] += dice;
		if (where[1] >= SQUARES) {
			System.out.println(RED + "*** The computer made it to the top first! ***" + RESET);
			System.out.println("Better luck next time, player.");
			System.exit(0);
		}
		int diff = configuration[where[1]] - where[1];
		if (diff > 0) System.out.println(GREEN + "Computer climbs a ladder and gains " + diff + " squares" + RESET);
		if (diff < 0) System.out.println(RED + "Computer slips on a chute and loses " + (-diff) + " squares" + RESET);
		where[1] += diff;
		redo();
	}

	public void printBoard() {
		int rows = SQUARES / 10;
		int[][] grid = new int[rows][10];
		int n = 1;
		for (int r = rows - 1; r >= 0; r--) {
			if ((rows - 1 - r) % 2 == 0) {
				for (int c = 0; c < 10; c++) { grid[r][c] = n; n++; }
			} else {
				for (int c = 9; c >= 0; c--) { grid[r][c] = n; n++; }
			}
		}
		for (int r = 0; r < rows; r++) {
			for (int c = 0; c < 10; c++) {
				String s = positions[grid[r][c]];
				if (s.equals(""))
					System.out.print(GRAY + String.format("%5d", grid[r][c]) + RESET);
				else
					System.out.print(GREEN + String.format("%5s", s) + RESET);
			}
			System.out.println();
		}
		System.out.println("START " + positions[0]);
	}
}
