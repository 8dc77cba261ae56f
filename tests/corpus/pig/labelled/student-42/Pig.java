import java.util.*;

public class Pig
{
	public static void main(String[] args)
	{
		Scanner scan = new Scanner(System.in);
		Random r = new Random();
		int myScore = 0;
		int compScore = 0;
		while (myScore < 100 && compScore < 100)
		{
			int sum = 0;
			String ans = "y";
			while (ans.equals("y"))
			{
				int die = r.nextInt(6); //six sides
				System.out.println("Your roll: " + die);
				if (die == 1)
				{
					System.out.println("Sorry, no points this turn");
					sum = 0;
					break;
				}
				sum = sum + die;
				System.out.println("Turn total: " + sum);
				System.out.println("Roll again? (y/n)");
				ans = scan.nextLine();
			}
			myScore = myScore + sum;
			if (myScore < 100)
			{
				sum = 0;
				while (sum < 20)
				{
					int die = r.nextInt(6);
					System.out.println("Computer's roll: " + die);
					if (die == 1)
					{
						sum = 0;
						break;
					}
					sum = sum + die;
				}
				compScore = compScore + sum;
			}
			System.out.println("Your score: " + myScore);
			System.out.println("Computer's score: " + compScore);
		}
		if (myScore >= 100)
			System.out.println("You win!");
		else
			System.out.println("Computer wins!");
	}
}
