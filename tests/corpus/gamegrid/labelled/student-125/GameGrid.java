import java.util.Random;
import java.util.Scanner;

public class GameGrid {
	public void run() {
		int[][] area = new int[10][10];
		area[0][0] = 0; //start
		Random r = new Random();
		for(int i=0;i<10;i++){
			for(int k=0;k<10;k++){
				if(r.nextInt(10)<3){ area[i][k]=1; }
				else{ area[i][k]=0; }
			}
		}
		Scanner s = new Scanner(System.in);
		LinkedList been = new LinkedList();
		int row=0,col=0,turns=0;
		boolean end=false;
		while(end!=true){
			System.out.println("Type D to go down. Type R to go right.");
			String t=s.next();
			if(t.equals("D")){ row++; }
			else if(t.equals("R")){ col++; }
			else{ System.out.println("Capital letters please"); continue; }
			turns++;
			been.addHeadNode(row,col);
			if(area[row][col]==1){
				System.out.println("Wall! You lose!");
				end=true;
			}else if(row==9||col==9){
				System.out.println("Edge! You win!");
				end=true;
			}
		}
		while(been.headNode!=null){
			Node n=been.removeHeadNode();
			area[n.xPosition][n.yPosition]=3;
		}
		for(int i=0;i<10;i++){
			for(int k=0;k<10;k++){
				if(i==row&&k==col){ System.out.print("X "); }
				else{ System.out.print(area[i][k]+" "); }
			}
			System.out.println();
		}
		System.out.println("Turns: "+turns);
	}
}
