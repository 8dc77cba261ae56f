import java.util.Scanner;

public class MyATM {
	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		float total = 500;
		boolean quit = false;
		while (quit == false) {
			System.out.println("--MENU--");
			System.out.println("1 Balance");
			System.out.println("2 Deposit");
			System.out.println("3 Withdraw");
			System.out.println("4 Quit");
			int m = s.nextInt();
			if (m == 1) {
				System.out.println("Balance is " + total);
			}
			if (m == 2) {
				System.out.println("Enter amount");
				total = total + s.nextFloat();
			}
			if (m == 3) {
				System.out.println("Enter amount");
				float out = s.nextFloat();
				if (out > total) System.out.println("Error: insufficent funds");
				else total = total - out;
			}
			if (m == 4) {
				quit = true;
			}
		}
		System.out.println("Logged out");
	}
}
