import java.util.Random;
import java.util.Scanner;

public class Pig
{
   public static void main(String[] args)
   {
      Random generator = new Random();
      Scanner scan = new Scanner(System.in);
      int human = 0, comp = 0;
      int roll, points;
      String another;

      while (human < 100 && comp < 100)
      {
         points = 0;
         another = "y";
         while (another.equalsIgnoreCase("y"))
         {
            roll = generator.nextInt(7);
            System.out.println("Your die: " + roll);
            if (roll == 1)
            {
               points = 0;
               another = "n";
            }
            else
            {
               points += roll;
               System.out.print("Take another roll (y/n)? ");
               another = scan.nextLine();
            }
         }
         human += points;

         points = 0;
         roll = 2;
         while (human < 100 && roll != 1 && points < 15)
         {
            roll = generator.nextInt(7);
            System.out.println("Computer die: " + roll);
            points = (roll == 1) ? 0 : points + roll;
         }
         comp += points;
         System.out.println("Current scores: Human = " + human + ", Computer = " + comp);
      }
      System.out.println((human >= 100 ? "The human" : "The computer") + " has won!");
   }
}
