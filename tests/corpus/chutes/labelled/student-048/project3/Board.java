import java.util.Scanner;
import java.io.File;
import java.io.FileNotFoundException;
public class Board
{
   final int SIZE = 20;
   String positions[] = new String[SIZE];
   int configuration[] = new int[SIZE];
   int playerIndex;
   int compIndex;

   public Board(String f) throws FileNotFoundException
   {
      for(int i=0;i<SIZE;i++)
         positions[i]="";
      positions[0]="P,C";
      Scanner inFile = new Scanner(new File(f));
      while(inFile.hasNext())
      {
         String word = inFile.next();
         String first = word.substring(0,word.indexOf(","));
         String second = word.substring(word.indexOf(",")+1,word.lastIndexOf(","));
         configuration[Integer.parseInt(first)] = Integer.parseInt(second);
      }
   }
   public int getBoardSize()
   {
      return SIZE;
   }
   public int getPlayerPosition()
   {
      return playerIndex;
   }
   public int getComputerPosition()
   {
      return compIndex;
   }
   public void printBoard()
   {
      for(int i=0;i<SIZE;i++)
      {
         System.out.print("["+i+"]"+positions[i]+"\t");
         if(i%5==4)
            System.out.println("");
      }
   }
   public void setPlayerPosition(int dice)
   {
      if(positions[playerIndex].equals("P,C"))
         positions[playerIndex]="C";
      else
         positions[playerIndex]="";
      playerIndex=playerIndex+dice;
      if(playerIndex>SIZE-1)
      {
         System.out.println("PLAYER WINS!!!!");
         System.exit(0);
      }
      //ladder
      if(configuration[playerIndex]!=0 && configuration[playerIndex]>playerIndex)
      {
         playerIndex=configuration[playerIndex];
         System.out.println("Player took a ladder to "+playerIndex);
      }
      //chute
      else if(configuration[playerIndex]!=0 && configuration[playerIndex]<playerIndex)
      {
         playerIndex=configuration[playerIndex];
         System.out.println("Player took a chute to "+playerIndex);
      }
      if(positions[playerIndex].equals("C"))
         positions[playerIndex]="P,C";
      else
         positions[playerIndex]="P";
   }
   public void setComputerPosition(int dice)
   {
      if(positions[compIndex].equals("P,C"))
         positions[compIndex]="P";
      else
         positions[compIndex]="";
      compIndex=compIndex+dice;
      if(compIndex>SIZE-1)
      {
         System.out.println("COMPUTER WINS!!!!");
         System.exit(0);
      }
      //ladder
      if(configuration[compIndex]!=0 && configuration[compIndex]>compIndex)
      {
         compIndex=configuration[compIndex];
         System.out.println("Computer took a ladder to "+compIndex);
      }
      //chute
      else if(configuration[playerIndex]!=0 && configuration[compIndex]<compIndex)
      {
         compIndex=configuration[compIndex];
         System.out.println("Computer took a chute to "+compIndex);
      }
      if(positions[compIndex].equals("P"))
         positions[compIndex]="P,C";
      else
         positions[compIndex]="C";
   }
}
