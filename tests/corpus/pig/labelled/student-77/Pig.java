import java.util.Scanner;

public class Pig
{
   public static void main (String[] args)
   {
      Scanner scan = new Scanner (System.in);
      int pScore = 0, cScore = 0, die, pot;
      String choice;

      while (pScore < 100 && cScore < 100)
      {
         pot = 0;
         choice = "r";
         while (choice.equalsIgnoreCase ("r"))
         {
            die = (int)(Math.random() * 6) + 1;
            System.out.println ("You rolled a " + die);
            if (die == 1)
            {
               System.out.println ("Your turn total is lost!");
               pot = 0;
            }
            else
               pot += die;
            System.out.print ("Turn total: " + pot + "  Roll or Hold (R/H)? ");
            choice = scan.next();
         }
         pScore += pot;

         if (pScore < 100)
         {
            pot = 0;
            for (int i = 0; i < 5; i++) // 5 rolls is about 20
            {
               die = (int)(Math.random() * 6) + 1;
               System.out.println ("The computer rolled a " + die);
               if (die == 1)
               {
                  pot = 0;
                  break;
               }
               pot += die;
            }
            cScore += pot;
         }
         System.out.println ("You: " + pScore + "\tComputer: " + cScore + "\n");
      }

      if (pScore >= 100)
         System.out.println ("You won the game!");
      else
         System.out.println ("The computer won the game!");
   }
}
