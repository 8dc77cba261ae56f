import java.util.Scanner;

public class Lab3 {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner scan = new Scanner(System.in);
		System.out.println("Please enter a score (0-100):");
		int num = scan.nextInt();
		switch (num / 10) {
		case 10:
			System.out.println("A perfect score!!");
		case 9:
			System.out.println("You recieved an A. Excelent work!");
			break;
		case 8:
			System.out.println("You recieved a B. Not far from the top!");
			break;
		case 7:
			System.out.println("You recieved a C. A little more studying would help.");
			break;
		case 6:
			System.out.println("You recieved a D. You barely passed.");
			break;
		default:
			System.out.println("You recieved an F. See your teacher :(");
		}
	}
}
