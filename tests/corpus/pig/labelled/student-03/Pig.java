import java.util.Scanner;

public class Pig
{
	public static void main(String[] args)
	{
		Scanner input = new Scanner(System.in);
		int myScore = 0;
		int yourScore = 0;
		int pot = 0;
		boolean yourTurn = true;
		System.out.println("Let's play Pig! First to 100 wins.");
		while (myScore < 100 && yourScore < 100)
		{
			int die = (int)(Math.random() * 6) + 1;
			boolean pass = false;
			System.out.println((yourTurn ? "You" : "I") + " got a " + die + ".");
			if (die == 1)
			{
				pot = 0;
				pass = true;
			}
			else
			{
				pot = pot + die;
				if (yourTurn)
				{
					System.out.println("Enter 1 to roll again or 2 to hold " + pot + " points:");
					pass = input.nextInt() == 2;
				}
				else
				{
					pass = pot >= 20;
				}
			}
			if (pass)
			{
				if (yourTurn) yourScore += pot;
				else myScore += pot;
				pot = 0;
				yourTurn = !yourTurn;
				System.out.println("I have " + myScore + " and you have " + yourScore + ".");
			}
		}
		if (myScore >= 100)
			System.out.println("I win! Better luck next time.");
		else
			System.out.println("You beat me!");
	}
}
