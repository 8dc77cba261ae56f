import java.util.Random;
import java.util.Scanner;

public class RockPaperScissors
{
    public static void main(String[] args)
    {
        Scanner in = new Scanner(System.in);
        Random rnd = new Random();
        while (true)
        {
            System.out.println("Rock, paper, scissors, shoot!");
            String person = in.nextLine();
            String computer = "rock";
            int pick = rnd.nextInt(3);
            if (pick == 1) computer = "paper";
            if (pick == 2) computer = "scissors";
            System.out.println("Computer play is: " + computer);
            if (person == computer)
            {
                System.out.println("It's a tie!");
                continue;
            }
            if (person.equals("rock") && pick == 2) System.out.println("You win!!");
            else if (person.equals("paper") && pick == 0) System.out.println("You win!!");
            else if (person.equals("scissors") && pick == 1) System.out.println("You win!!");
            else System.out.println("You lose!!");
            break;
        }
    }
}
