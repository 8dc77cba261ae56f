import java.util.Scanner;

public class Pig
{
    public static void main(String[] args)
    {
        Scanner stdin = new Scanner(System.in);
        int playerBank = 0;
        int computerBank = 0;
        boolean gameOver = false;

        while (!gameOver)
        {
            int hand = 0;
            System.out.println("Press Enter to start your turn.");
            stdin.nextLine();
            while (true)
            {
                int die = (int) Math.ceil(Math.random() * 6);
                System.out.println("You rolled " + die);
                if (die == 1)
                {
                    System.out.println("Snake eye! Turn over.");
                    hand = 0;
                    break;
                }
                hand += die;
                System.out.println("Enter R to roll again or S to stop and keep " + hand + ":");
                if (stdin.nextLine().equalsIgnoreCase("S"))
                    break;
            }
            playerBank += hand;

            if (playerBank >= 100)
            {
                gameOver = true;
            }
            else
            {
                hand = 0;
                while (hand < 20)
                {
                    int die = (int) Math.ceil(Math.random() * 6);
                    System.out.println("Computer rolled " + die);
                    if (die == 1)
                    {
                        System.out.println("Snake eye! Turn over.");
                        break;
                    }
                    hand += die;
                }
                computerBank += hand;
                gameOver = computerBank >= 100;
            }
            System.out.println("Your bank: " + playerBank + "   Computer's bank: " + computerBank);
        }
        if (playerBank >= 100)
            System.out.println("Nice job, you win!");
        else
            System.out.println("Too bad, computer wins!");
    }
}
