import java.util.Random;
import java.util.Scanner;

public class Pig
{
    private static Random die = new Random();

    /**
     * Plays for the computer.
     * @return points earned
     */
    private static int simulateComputer()
    {
        int earned = 0;
        while (earned < 20)
        {
            int roll = die.nextInt(6) + 1;
            if (roll == 1)
            {
                return 0;
            }
            earned += roll;
        }
        return earned;
    }

    public static void main(String[] args)
    {
        Scanner keyboard = new Scanner(System.in);
        int yours = 0, theirs = 0, turn = 0;
        while (yours < 100 && theirs < 100)
        {
            int roll = die.nextInt(6) + 1;
            System.out.println("You rolled a " + roll + ".");
            if (roll == 1)
            {
                turn = 0;
            }
            else
            {
                turn += roll;
                System.out.print("You have " + turn + " this turn. Enter 'r' to roll again, 'h' to hold. ");
                if (keyboard.nextLine().equalsIgnoreCase("r"))
                {
                    continue;
                }
            }
            yours += turn;
            turn = 0;
            if (yours < 100)
            {
                int earned = simulateComputer();
                theirs += earned;
                System.out.println("The computer took its turn and earned " + earned + " points.");
            }
            System.out.println("Scores: You " + yours + ", Computer " + theirs);
        }
        System.out.println(yours >= 100 ? "You win." : "The computer wins.");
    }
}
