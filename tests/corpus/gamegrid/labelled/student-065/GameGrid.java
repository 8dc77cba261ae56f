import java.util.Random;
import java.util.Scanner;
public class GameGrid {
	public void run() {
		Random r = new Random(100); //random up to 100
		Scanner s = new Scanner(System.in);
		LinkedList l = new LinkedList();
		int[][] arr = new int[10][10];
		int iWallChance = 15;
		for (int i = 0; i < 10; i++) {
		for (int j = 0; j < 10; j++) {
			int num = r.nextInt(100);
			if (num < iWallChance) arr[i][j] = 1;
			else arr[i][j] = 0;
		}
		}
		arr[0][0] = 0;
		int iUserRow = 0;
		int iUserCol = 0;
		boolean flag = true;
		boolean flag2 = false;
		while (flag) {
		System.out.println("0 for down 1 for right");
		int num = s.nextInt();
		if (num == 0 || num == 1) {
			iUserCol = iUserCol + num;
			iUserRow = iUserRow + (1 - num);
			l.addHeadNode(iUserRow, iUserCol);
		}
		if (arr[iUserRow][iUserCol] == 1) flag = false;
		else arr[iUserRow][iUserCol] = 3; //the 3s wouldnt show up from the list
		if (flag && iUserRow == 9) { flag = false; flag2 = true; }
		if (flag && iUserCol == 9) { flag = false; flag2 = true; }
		}
		if (flag2) System.out.println("u win");
		if (!flag2) System.out.println("u lose");
		int num = 0;
		while (l.headNode != null) {
			Node a = l.removeHeadNode();
			arr[a.xPosition][a.yPosition] = 3;
			num++;
		}
		for (int i = 0; i < 10; i++) {
		for (int j = 0; j < 10; j++) {
			if (i == iUserRow && j == iUserCol) System.out.print("x ");
			else System.out.print(arr[i][j] + " ");
		}
		System.out.println();
		}
		System.out.println(num);
	}
}
