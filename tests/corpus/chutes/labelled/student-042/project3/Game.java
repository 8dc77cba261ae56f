import java.util.Random;
public class Game {
	public static void main(String args[]) {
		Board x = new Board("ladders.txt");
		Random num = new Random();
		do {
			int you = num.nextInt(6) + 1;
			System.out.println("You rolled a " + you);
			x.setPlayerPosition(you);
			System.out.println("Your at " + x.getPlayerPosition());
			int comp = num.nextInt(6) + 1;
			System.out.println("The computer rolled a " + comp);
			x.setComputerPosition(comp);
			System.out.println("The computer is at " + x.getComputerPosition());
			x.printBoard();
		} while (x.getPlayerPosition() < 100 && x.getComputerPosition() < 100);
	}
}
