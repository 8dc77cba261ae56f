import java.util.*;

public class Pig {
	static Scanner keys = new Scanner(System.in);
	static Random rand = new Random();
	static int pScore = 0;
	static int cScore = 0;

	public static void main(String args[]) {
		boolean playersGo = true;
		// keep going until somebody has 100
		while (pScore < 100 || cScore < 100) {
			if (playersGo) playerGo();
			else computerGo();
			playersGo = !playersGo;
			System.out.println("Scoreboard => Player " + pScore + " : Computer " + cScore);
		}
		if (pScore > cScore) System.out.println("Player is the winner!");
		else System.out.println("Computer is the winner!");
	}

	static void playerGo() {
		int tally = 0;
		int d = rand.nextInt(6) + 1;
		System.out.println("Player throws " + d);
		while (d != 1) {
			tally += d;
			System.out.println("Tally is " + tally + ". Throw again (t) or hold (h)?");
			if (keys.next().equalsIgnoreCase("h")) {
				pScore += tally;
				return;
			}
			d = rand.nextInt(6) + 1;
			System.out.println("Player throws " + d);
		}
		System.out.println("Tally lost");
	}

	static void computerGo() {
		int tally = 0;
		int d = rand.nextInt(6) + 1;
		System.out.println("Computer throws " + d);
		while (d != 1) {
			tally += d;
			if (tally >= 20) {
				cScore += tally;
				return;
			}
			d = rand.nextInt(6) + 1;
			System.out.println("Computer throws " + d);
		}
		System.out.println("Tally lost");
	}
}
