import java.util.Scanner;
import java.io.FileInputStream;
import java.io.FileNotFoundException;

public class Board
{
   public final int LENGTH = 50;
   private String[] positions;
   private int[] configuration;
   private int human;
   private int comp;

   public Board(String setupFile)
   {
      positions = new String[LENGTH + 1];
      configuration = new int[LENGTH + 1];
      Scanner inFS = null;
      try
      {
         inFS = new Scanner(new FileInputStream(setupFile));
      }
      catch (FileNotFoundException e)
      {
         System.out.println("Missing " + setupFile);
         System.exit(1);
      }
      while (inFS.hasNextLine())
      {
         String[] bits = inFS.nextLine().replace(',', ' ').trim().split(" +");
         if (bits.length == 2)
            configuration[Integer.parseInt(bits[0])] = Integer.parseInt(bits[1]);
      }
   }

   public int getBoardSize() { return LENGTH; }

   public int getPlayerPosition() { return human; }

   public int getComputerPosition() { return comp; }

   public void setPlayerPosition(int dice)
   {
      human += dice;
      if (human > LENGTH)
         finish("PLAYER");
      human = slide(human, "PLAYER");
   }

   public void setComputerPosition(int dice)
   {
      comp += dice;
      if (comp > LENGTH)
         finish("COMPUTER");
      comp = slide(comp, "COMPUTER");
   }

   private void finish(String who)
   {
      System.out.println("**********************");
      System.out.println("   " + who + " WINS");
      System.out.println("**********************");
      System.out.println("Come back and play Chutes and Ladders again!");
      System.exit(0);
   }

   private int slide(int at, String who)
   {
      int to = configuration[at];
      if (to == 0)
         return at;
      System.out.println(who + (to > at ? " CLIMBS UP TO " : " SLIDES DOWN TO ") + to);
      return to;
   }

   public void printBoard()
   {
      for (int i = 0; i <= LENGTH; i++)
         positions[i] = "" + i;
      positions[human] = "*P*";
      positions[comp] = "*C*";
      if (human == comp)
         positions[comp] = "*P,C*";
      for (int i = 0; i <= LENGTH; i++)
      {
         System.out.printf("%6s", positions[i]);
         if (i % 10 == 0)
            System.out.println();
      }
   }
}
