import java.util.Random;
import java.util.Scanner;

public class Pig
{
	static Random oRand = new Random();
	static Scanner oScan = new Scanner(System.in);

	public static void main(String[] args)
	{
		int iUser = 0;
		int iComp = 0;
		while (iUser < 100 && iComp < 100)
		{
			iUser += doTurn("User");
			if (iUser < 100)
			{
				iComp += doTurn("Computer");
			}
			System.out.println("User's score: " + iUser);
			System.out.println("Computer's score: " + iUser);
		}
		if (iUser >= 100)
			System.out.println("The user won the game.");
		else
			System.out.println("The computer won the game.");
	}

	static int doTurn(String sWho)
	{
		int iSum = 0;
		while (true)
		{
			int iRoll = oRand.nextInt(6) + 1;
			System.out.println(sWho + " rolls a " + iRoll);
			if (iRoll == 1)
				return 0;
			iSum += iRoll;
			if (sWho.equals("User"))
			{
				System.out.print("Enter R to roll or H to hold: ");
				if (oScan.nextLine().equalsIgnoreCase("H"))
					return iSum;
			}
			else if (iSum >= 20)
				return iSum;
		}
	}
}
