import java.util.*;

public class Game {
	public static int rollDice() {
		int n = 0;
		Random r = new Random();
		n = r.nextInt(7);
		return (n == 0 ? 1 : n);
	}

	public static void main(String args[]) {
		Board obj = new Board("snl.txt");
		int flag = -1;
		while (true) {
			int diceValue = rollDice();
			if (flag == -1) {
				System.out.println("Player dice :: " + diceValue);
				obj.setPlayerPosition(diceValue);
			} else {
				System.out.println("Computer dice :: " + diceValue);
				obj.setComputerPosition(diceValue);
			}
			System.out.println("Player score :: " + obj.getPlayerPosition());
			System.out.println("Computer score :: " + obj.getComputerPosition());
			obj.printBoard();
			if (diceValue == 6)
				System.out.println("Six gives one more chance");
			else
				flag = -flag;
		}
	}
}
