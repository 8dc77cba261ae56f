import java.util.Scanner;

public class Pig {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int myPoints = 0;
		int botPoints = 0;
		boolean myTurn = true;
		int temp = 0;
		while (myPoints <= 100 && botPoints <= 100) {
			int dice = (int)(Math.random() * 6 + 1);
			boolean done = false;
			if (myTurn) System.out.println("you got a " + dice);
			else System.out.println("bot got a " + dice);
			if (dice == 1) {
				System.out.println("ouch, nothing this turn");
				done = true;
			} else {
				temp = temp + dice;
				if (myTurn) {
					System.out.println("type roll or hold (" + temp + " so far)");
					if (sc.next().equals("hold")) {
						myPoints = myPoints + temp;
						done = true;
					}
				} else if (temp >= 20) {
					System.out.println("bot holds");
					botPoints = botPoints + temp;
					done = true;
				}
			}
			if (done) {
				temp = 0;
				myTurn = !myTurn;
				System.out.println("you have " + myPoints + " and the bot has " + botPoints);
			}
		}
		if (myPoints > botPoints) System.out.println("gg you won");
		else System.out.println("gg the bot won");
	}
}
