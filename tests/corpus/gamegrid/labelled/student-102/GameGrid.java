import java.util.*;
public class GameGrid {
	int[][] walls = new int[10][10];
	int[][] output = new int[10][10];
	public void run() {
		Random r = new Random(10); // numbers up to 10
		Scanner sc = new Scanner(System.in);
		int iWallChance = 3;
		for (int i = 0; i < 10; i++)
			for (int j = 0; j < 10; j++)
				if (r.nextInt(10) < iWallChance) walls[i][j] = 1;
		walls[0][0] = 0;
		int iUserRow = 0, iUserCol = 0;
		LinkedList route = new LinkedList();
		boolean win = false, lose = false;
		while (!(win || lose)) {
			System.out.println("Next move? (D/R)");
			switch (sc.nextLine().toUpperCase()) {
				case "D" -> iUserRow++;
				case "R" -> iUserCol++;
				default -> System.out.println("wasted a turn");
			}
			route.addHeadNode(iUserRow, iUserCol);
			if (walls[iUserRow][iUserCol] == 1) lose = true;
			else if (iUserRow == 9 || iUserCol == 9) win = true;
		}
		int amount = 0;
		while (route.headNode != null) {
			Node here = route.removeHeadNode();
			output[here.xPosition][here.yPosition] = 4;
			amount++;
		}
		output[iUserRow][iUserCol] = 8;
		for (int i = 0; i < 10; i++) System.out.println(Arrays.toString(output[i]).replace(",", ""));
		if (win) System.out.println("Level complete, you win. Moves used " + amount);
		if (lose) System.out.println("Level failed. Moves used " + amount);
	}
}
