package assignment3;

import java.util.Scanner;

public class Pig {

	private static final int SIDES = 6;
	private static final int TARGET = 100;
	private static final int CPU_LIMIT = 20;

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner scanner = new Scanner(System.in);
		int userScore = 0;
		int opponentScore = 0;

		for (int round = 1;; round++) {
			System.out.println("Round " + round + ": You " + userScore + ", Opponent " + opponentScore);
			int gained = 0;
			for (int count = 1;; count++) {
				int die = (int) (Math.random() * SIDES) + 1;
				System.out.println("Your roll #" + count + ": " + die);
				if (die == 1) {
					gained = 0;
					break;
				}
				gained += die;
				System.out.print("Roll again? (true/false): ");
				if (!scanner.nextBoolean()) {
					break;
				}
			}
			userScore += gained;
			if (userScore >= TARGET) {
				System.out.println("You win with a score of " + userScore + "! Opponent had " + opponentScore + ".");
				System.exit(0);
			}

			gained = 0;
			for (int count = 1; gained < CPU_LIMIT; count++) {
				int die = (int) (Math.random() * SIDES) + 1;
				System.out.println("Opponent roll #" + count + ": " + die);
				if (die == 1) {
					gained = 0;
					break;
				}
				gained += die;
			}
			opponentScore += gained;
			if (opponentScore >= TARGET) {
				System.out.println("Opponent wins with a score of " + opponentScore + "! You had " + userScore + ".");
				System.exit(0);
			}
		}
	}
}
