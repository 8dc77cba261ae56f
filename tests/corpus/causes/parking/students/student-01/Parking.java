import java.util.Scanner;

public class Parking {

	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		System.out.print("How many minutes did you park? ");
		int mins = input.nextInt();
		int cost = 0;

		if (mins > 30) {
			cost = 4;
		}
		if (mins > 120) {
			int extra = mins - 120;
			int hours = (int) Math.ceil(extra / 60);
			cost = cost + hours * 3;
		}
		if (cost > 25) {
			cost = 25;
		}
		System.out.println("You owe $" + cost);
	}
}
