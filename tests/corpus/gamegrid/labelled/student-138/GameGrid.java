import java.util.*;

public class GameGrid {

	public void run() {
		// TODO Auto-generated method stub
		Random rand = new Random();
		Scanner input = new Scanner(System.in);
		int[][] arr = new int[10][10];
		int iWallChance = 3;
		for (int i = 0; i < arr.length; i++) {
			for (int j = 0; j < arr.length; j++) {
				int v = rand.nextInt(15);
				if (v < iWallChance) {
					arr[i][j] = 1;
				}
			}
		}
		arr[0][0] = 0;
		int iUserRow = 0;
		int iUserCol = 0;
		boolean flag = true;
		while (flag) {
			System.out.println("Pick a direction, \"Down\" or \"Right\"");
			String d = input.next();
			if (d.equals("Down")) {
				iUserRow++;
			} else if (d.equals("Right")) {
				iUserCol++;
			}
			if (arr[iUserRow][iUserCol] == 1) {
				System.out.println("You hit a 1. You failed!");
				flag = false;
			} else if (iUserRow == 9 || iUserCol == 9) {
				System.out.println("You passed! You won!");
				flag = false;
			}
		}
		for (int[] each : arr) {
			for (int v : each) {
				System.out.print(v + " ");
			}
			System.out.println();
		}
	}
}
