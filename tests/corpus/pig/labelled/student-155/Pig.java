import java.util.Random;
import java.util.Scanner;

public class Pig
{
  public static void main (String[] args)
  {
    Scanner reader = new Scanner (System.in);
    Random r = new Random ();
    int pScore = 0, cScore = 0;

    while (pScore < 100 && cScore < 100)
    {
      int tally = 0;
      int roll = 0;
      String response = "y";
      while (roll != 1 && response.equalsIgnoreCase ("y"))
      {
        roll = r.nextInt (1, 6);
        System.out.println ("You have rolled a " + roll);
        if (roll != 1)
        {
          tally += roll;
          System.out.println ("Your tally is " + tally + ". Another roll? Y or N");
          response = reader.nextLine ();
        }
      }
      if (roll != 1)
        pScore += tally;

      if (pScore < 100)
      {
        tally = 0;
        roll = 0;
        while (roll != 1 && cScore + tally < 20 || roll == 0)
        {
          roll = r.nextInt (1, 6);
          System.out.println ("The computer has rolled a " + roll);
          tally += roll;
        }
        if (roll != 1)
          cScore += tally;
      }
      System.out.println ("The score is: You - " + pScore + ", Computer - " + cScore);
    }
    if (pScore >= 100)
      System.out.println ("Well done, you have won!");
    else
      System.out.println ("Unlucky, you have lost.");
  }
}
