public class Game {
	public static void main(String[] args) {
		Board B = new Board("numbers.txt");
		int Dice1, Dice2;
		while (B.p1 < 20 && B.p2 < 20) {
			Dice1 = (int) Math.round(Math.random() * 5 + 1);
			Dice2 = (int) Math.round(Math.random() * 5 + 1);
			System.out.println("Player 1 Rolls " + Dice1);
			B.setPlayerPosition(Dice1);
			System.out.println("Player 1 Is On " + B.p1);
			System.out.println("Computer Rolls " + Dice2);
			B.setComputerPosition(Dice2);
			System.out.println("Computer Is On " + B.p2);
			B.printBoard();
			System.out.println("-----------------------------------");
		}
	}
}
