public class Game {
	public static void main(String[] args) throws Exception {
		Board qipan = new Board("data.txt");
		while (true) {
			int n1 = (int) (Math.random() * 6) + 1;
			int n2 = (int) (Math.random() * 6) + 1;
			System.out.println("player dice number is " + n1);
			qipan.setPlayerPosition(n1);
			System.out.println("computer dice number is " + n2);
			qipan.setComputerPosition(n2);
			System.out.println("now player in " + qipan.getPlayerPosition() + "，computer in " + qipan.getComputerPosition());
			qipan.printBoard();
		}
	}
}
