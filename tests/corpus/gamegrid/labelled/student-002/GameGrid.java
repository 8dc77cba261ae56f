import java.util.*;

public class GameGrid {
	public void run() {
		Random rng = new Random();
		Scanner kb = new Scanner(System.in);
		int board[][] = new int[10][10];
		int iWallChance = 3;
		for(int i=0;i<10;i++)
			for(int j=0;j<10;j++)
				board[i][j] = rng.nextInt(10) < iWallChance ? 1 : 0;
		board[0][0]=0;
		int iUserRow=0, iUserCol=0;
		LinkedList ll = new LinkedList();
		boolean going = true;
		boolean crashed = false;

		while(going) {
			System.out.println("1) Right");
			System.out.println("2) Down");
			int pick = kb.nextInt();
			if(pick==2) iUserRow++;
			else iUserCol++;
			ll.addHeadNode(iUserCol, iUserRow);
			if(board[iUserRow][iUserCol]==1) {
				crashed = true;
				going = false;
			}
			if(iUserRow==9 || iUserCol==9) {
				crashed = false;
				going = false;
			}
		}
		int total=0;
		while(ll.headNode!=null) {
			Node n = ll.removeHeadNode();
			board[n.yPosition][n.xPosition]=7;
			total++;
		}
		for(int i=0;i<10;i++) {
			for(int j=0;j<10;j++) {
				if(i==iUserRow && j==iUserCol) System.out.print("[@]");
				else System.out.print("["+board[i][j]+"]");
			}
			System.out.println();
		}
		//say what happend
		if(crashed) System.out.println("Nice try! A wall stopped you after "+total+" moves");
		else System.out.println("Nice job! You escaped after "+total+" moves");
	}
}
