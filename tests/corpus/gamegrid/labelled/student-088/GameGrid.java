import java.security.SecureRandom;
import java.util.Scanner;
public class GameGrid {
	int[][] nums = new int[10][10];
	LinkedList list = new LinkedList();
	Scanner reader = new Scanner(System.in);
	int down = 0;
	int over = 0;

	public void run() {
		SecureRandom ran = new SecureRandom();
		for (int i = 0; i < 10; i++)
			for (int j = 0; j < 10; j++) {
				nums[i][j] = ran.nextInt(100);
			}
		// now turn them into 1s and 0s
		for (int i = 0; i < 10; i++)
			for (int j = 0; j < 10; j++) {
				if (nums[i][j] < 25) nums[i][j] = 1;
				else nums[i][j] = 0;
			}
		nums[0][0] = 0;
		ask();
	}
	void ask() {
		System.out.println("press r (right) or d (down) then enter");
		String t = reader.nextLine();
		if (!t.startsWith("r") && !t.startsWith("d")) { ask(); return; }
		list.addHeadNode(down, over); //save where i was
		if (t.startsWith("r")) over++;
		if (t.startsWith("d")) down++;
		if (nums[down][over] == 1) finish("You ran into a 1 so you lose");
		if (down == 9) finish("You got to the bottom so you win");
		if (over == 9) finish("You got to the right so you win");
		ask();
	}
	void finish(String msg) {
		int howMany = 0;
		while (list.headNode != null) {
			Node z = list.removeHeadNode();
			nums[z.xPosition][z.yPosition] = 3;
			howMany++;
		}
		System.out.println(msg);
		for (int i = 0; i < 10; i++) {
			for (int j = 0; j < 10; j++) {
				if (i != down || j != over) System.out.print(" " + nums[i][j]);
				else System.out.print(" *");
			}
			System.out.print("\n");
		}
		System.out.println(howMany + " moves total");
		System.exit(0);
	}
}
