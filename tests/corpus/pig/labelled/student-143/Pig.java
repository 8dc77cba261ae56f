import java.util.Random;
import java.util.Scanner;

public class Pig {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner keyboard = new Scanner(System.in);
		Random rng = new Random();
		int myScore = 0;
		int computerScore = 0;

		while (true) {
			int turnSum = 0;
			while (true) {
				int roll = rng.nextInt(6) + 1;
				System.out.println("You rolled a " + roll + ".");
				if (roll == 1) {
					System.out.println("That ends your turn.");
					turnSum = 0;
					break;
				}
				turnSum += roll;
				System.out.println("You have " + turnSum + " points so far this round.");
				System.out.print("Would you like to \"roll\" again or \"hold\"? ");
				if (keyboard.next().equals("hold"))
					break;
			}
			myScore += turnSum;
			if (myScore >= 100) {
				System.out.println("You win with " + myScore + " points! The computer had " + computerScore + ".");
				break;
			}

			turnSum = 0;
			while (turnSum < 20) {
				int roll = rng.nextInt(6) + 1;
				System.out.println("\tComputer rolled a " + roll + ".");
				if (roll == 1) {
					System.out.println("\tThat ends its turn.");
					break;
				}
				turnSum += roll;
			}
			computerScore += turnSum;
			System.out.println("You have " + myScore + " points. Computer has " + computerScore + " points.");
			if (computerScore >= 100) {
				System.out.println("The computer wins.");
				break;
			}
		}
		keyboard.close();
	}
}
