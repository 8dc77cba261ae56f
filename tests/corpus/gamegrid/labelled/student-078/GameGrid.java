import java.security.SecureRandom;
import java.util.*;

public class GameGrid
{
    public void run()
    {
        Scanner keyboard = new Scanner(System.in);
        SecureRandom rand = new SecureRandom();
        int[][] grid = new int[10][10];
        int iWallChance = 25;
        for(int i=0;i<grid.length;i++)
        {
            for(int j=0;j<grid[i].length;j++)
            {
                if(rand.nextInt(100)<=iWallChance)
                {
                    grid[i][j]=1;
                }
            }
        }
        grid[0][0]=0;
        int iUserRow=0;
        int iUserCol=0;
        LinkedList steps = new LinkedList();
        System.out.println("*** Get to the edge to WIN, hit a 1 and you LOSE ***");
        do
        {
            System.out.println("d = down, r = right");
            String ans = keyboard.nextLine();
            if(ans.equals("d"))
                iUserRow=iUserRow+1;
            else
                iUserCol=iUserCol+1;
            steps.addHeadNode(iUserRow,iUserCol);
        } while(grid[iUserRow][iUserCol]!=1 && iUserRow!=9 && iUserCol!=9);

        //figure out why the loop stopped
        String result = "You failed";
        if(iUserRow==9) result = "You have won";
        if(iUserCol==9) result = "You have won";

        int total=0;
        while(steps.headNode!=null)
        {
            Node n = steps.removeHeadNode();
            grid[n.xPosition][n.yPosition]=3;
            total++;
        }
        for(int i=0;i<grid.length;i++)
        {
            for(int j=0;j<grid[i].length;j++)
            {
                if(i==iUserRow&&j==iUserCol)
                    System.out.print("X  ");
                else
                    System.out.print(grid[i][j]+"  ");
            }
            System.out.println("\n");
        }
        System.out.println(result+" after "+total+" moves on the 10x10 grid.");
    }
}
class Node
{
    int xPosition, yPosition;
    Node nextNode;
    Node(int x,int y){ xPosition=x; yPosition=y; }
}
class LinkedList
{
    Node headNode=null;
    void addHeadNode(int x,int y)
    {
        Node old=headNode;
        headNode=new Node(x,y);
        headNode.nextNode=old;
    }
    Node removeHeadNode()
    {
        Node old=headNode;
        if(old!=null) headNode=old.nextNode;
        return old;
    }
}
