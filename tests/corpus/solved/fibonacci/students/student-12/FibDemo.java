import java.util.Scanner;

public class FibDemo
{
   public static void main(String[] args)
   {
      Scanner keyboard = new Scanner(System.in);
      System.out.println("Please enter a number between 1 and 60.");
      int n = keyboard.nextInt();
      while (n < 1 || n > 60)
      {
         System.out.println("Invalid, try again.");
         n = keyboard.nextInt();
      }
      System.out.println("You entered " + n + ".");
      long older = 0, newer = 1;
      for (int i = 1; i <= n; i++)
      {
         System.out.println("Fibonacci number " + i + " of " + n + " is " + older + ".");
         long temp = older + newer;
         older = newer;
         newer = temp;
      }
   }
}
