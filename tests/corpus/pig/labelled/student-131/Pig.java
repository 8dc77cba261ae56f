import java.util.Scanner;

public class Pig
{
    public static void main(String[] args)
    {
        Scanner scan = new Scanner(System.in);
        int playerTotal = 0, cpuTotal = 0;
        int playerRound = 0, cpuRound = 0;
        int die;

        while (playerTotal < 100 && cpuTotal < 100)
        {
            String again = "r";
            playerRound = 0;
            while (again.equals("r"))
            {
                die = (int)(Math.random() * 6 + 1);
                System.out.println("You roll a " + die + ".");
                if (die == 1)
                {
                    playerRound = 0;
                    again = "h";
                }
                else
                {
                    playerRound += die;
                    System.out.print("Round points: " + playerRound + "  r = roll, h = hold > ");
                    again = scan.nextLine();
                }
            }
            playerTotal += playerRound;

            if (playerTotal < 100)
            {
                do
                {
                    die = (int)(Math.random() * 6 + 1);
                    System.out.println("The CPU rolls a " + die + ".");
                    if (die == 1)
                        cpuRound = 0;
                    else
                        cpuRound += die;
                } while (die != 1 && cpuRound < 20);
                cpuTotal += cpuRound;
                System.out.println("The CPU adds " + cpuRound + " points.");
            }
            System.out.println("Totals: you " + playerTotal + ", CPU " + cpuTotal + "\n");
        }
        if (playerTotal >= 100)
            System.out.println("You are the champion!");
        else
            System.out.println("The CPU is the champion!");
    }
}
