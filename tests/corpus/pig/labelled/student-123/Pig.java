import java.util.Scanner;

// Lab 6 - pig with a menu
public class Pig {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int[] score = new int[2];
		String[] names = {"Player", "CPU"};
		int cur = 0;
		while (true) {
			System.out.println("\n" + names[cur] + "'s turn");
			int pot = 0;
			while (true) {
				int d = (int) (Math.random() * 6) + 1;
				System.out.println(names[cur] + " rolls " + d);
				if (d == 1) {
					pot = 0;
					System.out.println("Pig out!");
					break;
				}
				pot += d;
				if (cur == 1) {
					if (pot >= 20) break;
				} else {
					System.out.println("Points in the pot: " + pot);
					System.out.println("1) Roll again");
					System.out.println("2) Hold");
					System.out.print("Choice: ");
					int choice = sc.nextInt();
					while (choice != 1 && choice != 2) {
						System.out.print("Please pick 1 or 2: ");
						choice = sc.nextInt();
					}
					if (choice == 2) break;
				}
			}
			score[cur] += pot;
			System.out.printf("[Player %d | CPU %d]%n", score[0], score[1]);
			if (score[cur] >= 100) {
				System.out.println(names[cur] + " won the game.");
				break;
			}
			cur = 1 - cur;
		}
	}
}
