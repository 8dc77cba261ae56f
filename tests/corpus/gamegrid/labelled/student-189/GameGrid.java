import java.util.Random;
import java.util.Scanner;

public class GameGrid {
	public void run() {
		Scanner get = new Scanner(System.in);
		Random rando = new Random();
		LinkedList nodes = new LinkedList();
		int[][] game = new int[10][10];
		int iWallChance = 2;
		int iUserRow = 0;
		int iUserCol = 0;
		for (int i = 0; i < 10; i++) {
			for (int j = 0; j < 10; j++) {
				if (rando.nextInt(8) < iWallChance) {
					game[i][j] = 1;
				}
			}
		}
		game[0][0] = 0;
		boolean cont = true;
		while (cont) {
			System.out.println("D for down, R for right");
			String m = get.next().toUpperCase();
			if (m.equals("D")) {
				iUserRow++;
				nodes.addHeadNode(iUserRow, iUserCol);
			}
			if (m.equals("R")) {
				iUserCol++;
				nodes.addHeadNode(iUserRow, iUserCol);
			}
			if (game[iUserRow][iUserCol] == 1) {
				cont = false;
			}
			else if (iUserRow == 9 || iUserCol == 9) {
				System.out.println("You win the game!");
				cont = false;
			}
		}
		int z = 0;
		while (nodes.headNode != null) {
			Node n = nodes.removeHeadNode();
			game[n.xPosition][n.yPosition] = 3;
			z++;
		}
		for (int i = 0; i < 9; i++) {
			for (int j = 0; j < 10; j++) {
				if (i == iUserRow && j == iUserCol) {
					System.out.print("X ");
				}
				else {
					System.out.print(game[i][j] + " ");
				}
			}
			System.out.println();
		}
		System.out.println("Moves = " + z);
	}
}
