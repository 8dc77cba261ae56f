import java.util.*;

public class Pig
{
   static Random gen = new Random();
   static Scanner kb = new Scanner(System.in);

   public static int rollDie()
   {
      return gen.nextInt(6);
   }

   public static int humanTurn()
   {
      int sum = 0;
      char c;
      do
      {
         int r = rollDie();
         System.out.println("Die shows: " + r);
         if (r == 1)
         {
            System.out.println("Turn over.");
            return 0;
         }
         sum = sum + r;
         System.out.println("You have " + sum + " this turn. Enter R to roll or H to hold.");
         c = kb.next().toUpperCase().charAt(0);
      } while (c == 'R');
      return sum;
   }

   public static int computerTurn()
   {
      int sum = 0;
      while (sum < 20)
      {
         int r = rollDie();
         System.out.println("Die shows: " + r);
         if (r == 1)
         {
            System.out.println("Turn over.");
            return 0;
         }
         sum = sum + r;
      }
      System.out.println("Computer holds.");
      return sum;
   }

   public static void main(String[] args)
   {
      int h = 0, c = 0;
      while (h < 100 && c < 100)
      {
         System.out.println("*** HUMAN TURN ***");
         h += humanTurn();
         if (h < 100)
         {
            System.out.println("*** COMPUTER TURN ***");
            c += computerTurn();
         }
         System.out.println("Human: " + h);
         System.out.println("Computer: " + c);
      }
      System.out.println(h >= 100 ? "Human is the winner" : "Computer is the winner");
   }
}
