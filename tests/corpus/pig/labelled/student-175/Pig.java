import java.util.Random;
import java.util.Scanner;

public class Pig
{
    public static final int WINNING_SCORE = 100;
    public static final int COMPUTER_LIMIT = 20;

    public static void main(String[] args)
    {
        Scanner stdin = new Scanner(System.in);
        Random generator = new Random();
        int humanScore = 0;
        int computerScore = 0;

        while (humanScore < WINNING_SCORE && computerScore < WINNING_SCORE)
        {
            System.out.print("It is your turn. Press Enter to roll the die.");
            stdin.nextLine();
            int turnScore = 0;
            boolean turnOver = false;
            while (!turnOver)
            {
                int die = generator.nextInt(6) + 1;
                System.out.println("\tRolled: " + die);
                if (die == 1)
                {
                    turnScore = 0;
                    turnOver = true;
                }
                else
                {
                    turnScore += die;
                    String reply = "";
                    while (!reply.equals("R") && !reply.equals("H"))
                    {
                        System.out.print("\tTurn score: " + turnScore + ". (R)oll again or (H)old? ");
                        reply = stdin.nextLine().trim().toUpperCase();
                    }
                    turnOver = reply.equals("H");
                }
            }
            humanScore += turnScore;
            printScores(humanScore, computerScore);
            if (humanScore >= WINNING_SCORE)
                break;

            System.out.println("It is the computer's turn.");
            turnScore = 0;
            int die;
            do
            {
                die = generator.nextInt(6) + 1;
                System.out.println("\tRolled: " + die);
                turnScore = (die == 1) ? 0 : turnScore + die;
            } while (die != 1 && turnScore < COMPUTER_LIMIT);
            computerScore += turnScore;
            printScores(humanScore, computerScore);
        }
        if (humanScore >= WINNING_SCORE)
            System.out.println("The human player has won.");
        else
            System.out.println("The computer player has won.");
    }

    public static void printScores(int h, int c)
    {
        System.out.println("------------------\nHuman:    " + h + "\nComputer: " + c + "\n------------------");
    }
}
