import java.security.SecureRandom;
import java.util.*;

public class GameGrid {
    public void run() {
        int grid[][] = new int[10][10];
        SecureRandom r = new SecureRandom();
        int iWallChance = 3;
        for(int i=0;i<10;i++)
            for(int j=0;j<10;j++)
                grid[i][j] = r.nextInt(10) < iWallChance ? 1 : 0;
        grid[0][0]=0;
        int iUserRow=0; int iUserCol=0;
        LinkedList ll = new LinkedList();
        ll.addHeadNode(0,0); //starting spot
        boolean playing = true;
        while(playing == true) {
            Scanner in = new Scanner(System.in);
            System.out.println("down or right?? (d/r)");
            String s = in.nextLine();
            if(s.equals("d")) { iUserRow = iUserRow+1; }
            else { iUserCol = iUserCol+1; }
            ll.addHeadNode(iUserRow,iUserCol);
            if(iUserRow==9 || iUserCol==9) {
                System.out.println("WINNER WINNER CHICKEN DINNER");
                playing = false;
            } else if(grid[iUserRow][iUserCol]==1) {
                System.out.println("bonk. you lose");
                playing = false;
            }
        }
        int c=0;
        while(ll.headNode!=null) {
            Node n = ll.removeHeadNode();
            grid[n.xPosition][n.yPosition]=7;
            c++;
        }
        System.out.println("u moved "+c+" times");
        for(int[] row : grid) System.out.println(Arrays.toString(row));
    }
}
