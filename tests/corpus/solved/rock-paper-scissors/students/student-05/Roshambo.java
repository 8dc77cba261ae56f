import java.util.Random;
import java.util.Scanner;

public class Roshambo {
	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		Random gen = new Random();
		boolean over = false;
		System.out.println("Hey, let's play! Bet you can't beat me.");
		while (!over) {
			int mine = gen.nextInt(3);
			System.out.println("What do you throw?");
			String yours = scan.nextLine().toLowerCase();
			String word = "";
			switch (mine) {
			case 0: word = "rock"; break;
			case 1: word = "paper"; break;
			case 2: word = "scissors"; break;
			}
			System.out.println("I threw " + word + "!");
			if (word.equals(yours)) {
				System.out.println("We tied. Again!");
			} else {
				over = true;
				if (mine == 0 && yours.equals("scissors") || mine == 1 && yours.equals("rock") || mine == 2 && yours.equals("paper"))
					System.out.println("Ha, I win!");
				else
					System.out.println("Aw, I lost. You beat me.");
			}
		}
	}
}
