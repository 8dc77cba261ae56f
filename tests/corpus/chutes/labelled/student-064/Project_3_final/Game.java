public class Game {
	public static void main(String[] args) throws Exception {
		Board qipan = new Board("map.txt");
		java.util.Random ran = new java.util.Random();
		int count = 0;
		while (qipan.getPlayerPosition() < qipan.getSize() && qipan.getComputerPosition() < qipan.getSize()) {
			int point = ran.nextInt(6) + 1;
			if (count % 2 == 0) {
				System.out.println("Player dice point: " + point);
				qipan.setPlayerPosition(point);
			}
			if (count % 2 == 1) {
				System.out.println("Computer dice point: " + point);
				qipan.setComputerPosition(point);
				System.out.println("Now Player location: " + qipan.getPlayerPosition() + "  Computer location: " + qipan.getComputerPosition());
				qipan.printBoard();
			}
			count++;
		}
	}
}
