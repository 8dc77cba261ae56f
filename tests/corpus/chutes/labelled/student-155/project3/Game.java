public class Game {
	public static void main(String[] a) {
		Board b = new Board("Config.txt");
		int turn = 0;
		while (true) {
			turn++;
			int d1 = 1 + (int) Math.floor(Math.random() * 6);
			int d2 = 1 + (int) Math.floor(Math.random() * 6);
			System.out.println("turn #" + turn + ": you rolled " + d1 + " and the computer rolled " + d2);
			b.setPlayerPosition(d1);
			b.setComputerPosition(d2);
			System.out.println("your position is " + b.getPlayerPosition());
			System.out.println("the computer's position is " + b.getComputerPosition());
			b.printBoard();
		}
	}
}
