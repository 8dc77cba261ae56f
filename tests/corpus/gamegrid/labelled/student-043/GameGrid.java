import java.security.SecureRandom;
import java.util.Scanner;

public class GameGrid {
	public void run() {
		SecureRandom Rand = new SecureRandom();
		Scanner Keyboard = new Scanner(System.in);
		int[][] Grid = new int[10][10];
		LinkedList List = new LinkedList();
		int Row = 0;
		int Col = 0;
		int Moves = 0;
		boolean Exit = false;
		for (int X = 0; X < 10; X++) {
			for (int Y = 0; Y < 10; Y++) {
				if (Rand.nextInt(100) < 30) {
					Grid[X][Y] = 1;
				}
			}
		}
		Grid[0][0] = 0;
		while (Exit != true) {
			System.out.println("MOVE DOWN [D] OR MOVE RIGHT [R]");
			String Answer = Keyboard.next();
			/////////////// DOWN ///////////////
			if (Answer.equals("D") || Answer.equals("d")) {
				Row++;
				Moves++;
				List.addHeadNode(Row, Col);
				if (Grid[Row][Col] == 1) {
					System.out.println("YOU HIT A WALL GAME OVER");
					Exit = true;
				} else if (Row == 9) {
					System.out.println("YOU WIN");
					Exit = true;
				}
			}
			/////////////// RIGHT ///////////////
			if (Answer.equals("R") || Answer.equals("r")) {
				Col++;
				List.addHeadNode(Row, Col);
				if (Grid[Row][Col] == 1) {
					System.out.println("YOU HIT A WALL GAME OVER");
					Exit = true;
				} else if (Row == 9) {
					System.out.println("YOU WIN");
					Exit = true;
				}
			}
		}
		while (List.headNode != null) {
			Node Temp = List.removeHeadNode();
			Grid[Temp.xPosition][Temp.yPosition] = 3;
		}
		System.out.println("TOTAL MOVES " + Moves);
		for (int X = 0; X < 10; X++) {
			for (int Y = 0; Y < 10; Y++) {
				System.out.print(Grid[X][Y] + " - ");
			}
			System.out.println();
		}
	}
}
