import java.util.Scanner;

public class Pig {
	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		int userTotal = 0;
		int computerTotal = 0;
		boolean userTurn = true;
		int turnTotal = 0;

		while (userTotal < 100 && computerTotal < 100) {
			int roll = 1 + (int) (6 * Math.random());
			boolean done = false;
			if (userTurn) {
				System.out.println("You rolled: " + roll);
			} else {
				System.out.println("Computer rolled: " + roll);
			}
			if (roll == 1) {
				System.out.println("Turn over!");
				done = true;
			} else {
				turnTotal += roll;
				if (userTurn) {
					System.out.println("Type roll or hold (turn total " + turnTotal + ")");
					if (input.nextLine().trim().equalsIgnoreCase("hold")) {
						userTotal += turnTotal;
						done = true;
					}
				} else if (turnTotal > 20) {
					System.out.println("Computer holds.");
					computerTotal += turnTotal;
					done = true;
				}
			}
			if (done) {
				turnTotal = 0;
				userTurn = !userTurn;
				System.out.println("Your score: " + userTotal);
				System.out.println("Computer score: " + computerTotal);
			}
		}
		System.out.println(userTotal >= 100 ? "Congratulations, you won!" : "Sorry, the computer won.");
	}
}
