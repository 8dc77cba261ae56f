import java.util.Scanner;

public class Assignment1 {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner kb = new Scanner(System.in);
		System.out.print("Input the year : ");
		int x = kb.nextInt();
		if (x % 4 == 0) {
			if (x % 100 != 0) {
				System.out.println("Result: LEAP YEAR");
			} else if (x % 400 == 0) {
				System.out.println("Result: LEAP YEAR");
			}
		} else {
			System.out.println("Result: NOT A LEAP YEAR");
		}
	}

}
