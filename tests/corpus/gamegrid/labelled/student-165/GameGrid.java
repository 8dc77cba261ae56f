import java.util.Scanner;

public class GameGrid
{
   public void run()
   {
      int[][] m = new int[10][10];
      int iWallChance = 3;
      for (int i=0; i<10; i++)
      {
         for (int j=0; j<10; j++)
         {
            if ((int)(Math.random()*10) < iWallChance) m[i][j]=1;
         }
      }
      m[0][0]=0;
      Scanner k = new Scanner(System.in);
      LinkedList q = new LinkedList();
      int iUserRow=0;
      int iUserCol=0;
      boolean b=true;
      System.out.println("Keep entering 0 for down and 1 for right.");
      while (b)
      {
         int a = k.nextInt();
         if (a==0) iUserRow++;
         else iUserCol++;
         q.addHeadNode(iUserRow,iUserCol);
         if (m[iUserRow][iUserCol]==1)
         {
            System.out.println("GAME OVER, YOU LOST");
            break;
         }
         if (iUserRow==9||iUserCol==9)
         {
            System.out.println("GAME OVER, YOU WON");
            b=false;
         }
      }
      int t=0;
      Node p;
      while ((p=q.removeHeadNode())!=null)
      {
         m[p.xPosition][p.yPosition]=4;
         t++;
      }
      for (int i=0; i<10; i++)
      {
         for (int j=0; j<10; j++)
         {
            if (i==iUserRow&&j==iUserCol) System.out.print("X");
            else System.out.print(m[i][j]);
         }
         System.out.println();
      }
      System.out.println("MOVES "+t);
   }
}
