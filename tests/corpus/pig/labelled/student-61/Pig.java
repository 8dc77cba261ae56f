import java.util.Scanner;

public class Pig {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner sc = new Scanner(System.in);
		int p1 = 0;
		int p2 = 0;
		int turn = 1;
		// keep going until someone has 100
		while (p1 < 100 || p2 < 100) {
			int total = 0;
			boolean stop = false;
			while (!stop) {
				int dice = (int) (Math.random() * 6) + 1;
				if (turn == 1) System.out.println("You roll " + dice);
				else System.out.println("Computer rolls " + dice);
				if (dice == 1) {
					total = 0;
					stop = true;
				} else {
					total += dice;
					if (turn == 1) {
						System.out.println("Total this turn " + total + ", roll or hold (r/h)");
						stop = sc.next().equals("h");
					} else {
						stop = total >= 20;
					}
				}
			}
			if (turn == 1) {
				p1 += total;
				turn = 2;
			} else {
				p2 += total;
				turn = 1;
			}
			System.out.println("You: " + p1);
			System.out.println("Computer: " + p2);
		}
		if (p1 > p2) System.out.println("You are the winner");
		else System.out.println("Computer is the winner");
		sc.close();
	}

}
