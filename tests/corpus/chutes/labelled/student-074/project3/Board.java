import java.util.*;
import java.io.*;
public class Board
{
   final int size = 50;
   String positions[] = new String[size];
   int configuration[] = new int[size];
   int p, c;
   public Board(String f) throws IOException
   {
      Arrays.fill(positions, "");
      Scanner in = new Scanner(new File(f));
      while(in.hasNext())
      {
         String s = in.next();
         int comma = s.indexOf(",");
         int a = Integer.parseInt(s.substring(0, comma));
         int b = Integer.parseInt(s.substring(comma+1, s.length()-1));
         configuration[a] = b;
      }
      p = 0; c = 0;
   }
   public int getBoardSize()
   { return size; }
   public int getPlayerPosition()
   { return p; }
   public int getComputerPosition()
   { return c; }
   public void setPlayerPosition(int dice)
   {
      positions[p] = "";
      p += dice;
      if(p >= size)
      {
         System.out.println("PLAYER WINS");
         System.exit(0);
      }
      if(configuration[p] > 0)
      {
         if(configuration[p] > p)
            System.out.println("Player takes ladder");
         else
            System.out.println("Player takes chute");
         p = configuration[p];
      }
   }
   public void setComputerPosition(int dice)
   {
      positions[c] = "";
      c += dice;
      if(c >= size)
      {
         System.out.println("COMPUTER WINS");
         System.exit(0);
      }
      if(configuration[p] > 0)
      {
         if(configuration[c] > c)
            System.out.println("Computer takes ladder");
         else
            System.out.println("Computer takes chute");
         c = configuration[c];
      }
   }
   public void printBoard()
   {
      positions[p] = "P";
      positions[c] = "C";
      if(p == c) positions[p] = "P,C";
      for(int x = 0; x < size; x++)
      {
         if(positions[x] == "")
            System.out.print("| _ ");
         else
            System.out.print("| " + positions[x] + " ");
         if(x % 10 == 9) System.out.println("|");
      }
   }
}
