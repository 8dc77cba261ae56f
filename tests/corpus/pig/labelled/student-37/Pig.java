import java.util.InputMismatchException;
import java.util.Random;
import java.util.Scanner;

public class Pig {

	static Scanner keyboard = new Scanner(System.in);
	static Random random = new Random();

	public static void main(String[] args) {
		int userBank = 0;
		int houseBank = 0;
		int table = 0;
		while (userBank < 100 && houseBank < 100) {
			System.out.println("Your bank: $" + userBank + "   Computer's bank: $" + houseBank + "   On the table: $" + table);
			boolean endTurn = false;
			if (menu() == 1) {
				int die = random.nextInt(6) + 1;
				System.out.println("You rolled a " + die + "!");
				if (die == 1) endTurn = true;
				else table += die;
			} else {
				userBank += table;
				endTurn = true;
			}
			if (endTurn) {
				table = 0;
				if (userBank < 100) houseBank += computer();
			}
		}
		System.out.println("Your bank: $" + userBank + "   Computer's bank: $" + houseBank);
		if (userBank >= 100) {
			System.out.println("Jackpot! You won!");
		} else {
			System.out.println("The computer got there first. You lost.");
		}
	}

	static int menu() {
		while (true) {
			System.out.println("1 - Roll the die");
			System.out.println("2 - Hold");
			try {
				int pick = keyboard.nextInt();
				if (pick == 1 || pick == 2) return pick;
			} catch (InputMismatchException e) {
				keyboard.next();
			}
			System.out.println("That is not on the menu.");
		}
	}

	static int computer() {
		int sum = 0;
		while (sum < 20) {
			int die = random.nextInt(6) + 1;
			System.out.println("The computer rolled a " + die + "!");
			if (die == 1) return 0;
			sum += die;
		}
		return sum;
	}
}
