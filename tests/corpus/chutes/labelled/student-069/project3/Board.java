import java.io.BufferedReader;
import java.io.FileReader;

public class Board {

	private static final int FELDER = 24;
	private String[] positions = new String[FELDER + 1];
	private int[] configuration = new int[FELDER + 1];
	private int spieler = 0;
	private int rechner = 0;

	@SuppressWarnings("serial")
	private static class ZielErreicht extends Exception {
	}

	public Board(String datei) {
		java.util.Arrays.fill(positions, "");
		positions[0] = "PC";
		try (BufferedReader leser = new BufferedReader(new FileReader(datei))) {
			leser.lines().filter(z -> !z.isBlank()).map(z -> z.split(","))
					.forEach(z -> configuration[Integer.parseInt(z[0])] = Integer.parseInt(z[1]));
		} catch (Exception e) {
			System.err.println("Fehler: " + e);
		}
	}

	private int ziehe(int alt, int augen, String figur, String name) throws ZielErreicht {
		int neu = alt + augen;
		if (neu >= FELDER)
			throw new ZielErreicht();
		if (configuration[neu] != 0) {
			System.out.println(name + " becomes a " + (configuration[neu] > neu ? "Leiter (ladder)" : "Rutsche (slide)")
					+ ": field " + neu + " --> field " + configuration[neu]);
			neu = configuration[neu];
		}
		positions[alt] = positions[alt].replace(figur, "");
		positions[neu] += figur;
		return neu;
	}

	public void setPlayerPosition(int dice) {
		try {
			spieler = ziehe(spieler, dice, "P", "Player");
		} catch (ZielErreicht z) {
			System.out.println("Computer has lost, Player has won. Glückwunsch!");
			System.exit(0);
		}
	}

	public void setComputerPosition(int dice) {
		try {
			rechner = ziehe(rechner, dice, "C", "Computer");
		} catch (ZielErreicht z) {
			System.out.println("Player has lost, Computer has won. Schade!");
			System.exit(0);
		}
	}

	// one lane for each figure, like at a race
	public void printBoard() {
		for (int von = 0; von <= FELDER; von += 25) {
			String nr = "", oben = "", unten = "";
			for (int i = von; i < von + 25 && i <= FELDER; i++) {
				nr += String.format("%4d", i);
				oben += positions[i].contains("P") ? "   P" : "   ·";
				unten += positions[i].contains("C") ? "   C" : "   ·";
			}
			System.out.println(nr + "\n" + oben + "\n" + unten);
		}
	}

	public int getBoardSize() {
		return FELDER;
	}

	public int getPlayerPosition() {
		return spieler;
	}

	public int getComputerPosition() {
		return rechner;
	}
}
