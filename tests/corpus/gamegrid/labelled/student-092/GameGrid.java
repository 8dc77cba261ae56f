import java.util.LinkedList;
import java.util.Scanner;
import java.awt.Point;
public class GameGrid {
	public void run() {
		Scanner console = new Scanner(System.in);
		int[][] world = new int[10][10];
		for (int row = 0; row < 10; row++) {
			for (int column = 0; column < 10; column++) {
				int number = (int) (Math.random() * 10);
				if (number == 0 || number == 1 || number == 2) world[row][column] = 1;
			}
		}
		world[0][0] = 0;
		LinkedList<Point> places = new LinkedList<Point>();
		Point player = new Point(0, 0);
		boolean finished = false;
		while (!finished) {
			System.out.println("Would you like to go Down or Right?");
			String answer = console.nextLine().toLowerCase();
			if (answer.contains("down")) player.y++;
			else if (answer.contains("right")) player.x++;
			else continue;
			places.addFirst(player);
			if (world[player.y][player.x] == 1) {
				System.out.println("That was a blocked space. You lose.");
				finished = true;
			} else if (Math.max(player.x, player.y) == 9) {
				System.out.println("That was the last space. You win.");
				finished = true;
			}
		}
		System.out.println("Amount of moves: " + places.size());
		while (places.size() > 0) {
			Point p = places.removeFirst();
			world[p.y][p.x] = 3;
		}
		for (int row = 0; row < 10; row++) {
			for (int column = 0; column < 10; column++) {
				if (row == player.y && column == player.x) System.out.print("X ");
				else System.out.print(world[row][column] + " ");
			}
			System.out.println();
		}
	}
}
