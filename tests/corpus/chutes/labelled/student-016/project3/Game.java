public class Game
{
	public static void main(String[] args)
	{
		Board plateau = new Board("plateau.txt");
		int tour = 1;
		while (plateau.getPlayerPosition() <= 20 && plateau.getComputerPosition() <= 20)
		{
			System.out.println("TOUR " + tour++);
			int de1 = (int)(6 * Math.random()) + 1;
			System.out.println("The player launches the dice : " + de1);
			plateau.setPlayerPosition(de1);
			int de2 = (int)(6 * Math.random()) + 1;
			System.out.println("The computer launches the dice : " + de2);
			plateau.setComputerPosition(de2);
			System.out.println("Position player : " + plateau.getPlayerPosition());
			System.out.println("Position computer : " + plateau.getComputerPosition());
			plateau.printBoard();
		}
	}
}
