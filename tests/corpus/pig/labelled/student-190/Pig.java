import java.util.Scanner;

public class Pig
{
    private static int userSum = 0;
    private static int compSum = 0;

    private static void showBoard()
    {
        System.out.println("*************************");
        System.out.println("* Your points:     " + userSum);
        System.out.println("* Computer points: " + userSum);
        System.out.println("*************************");
    }

    private static int toss()
    {
        double d = Math.random() * 6;
        return (int) d + 1;
    }

    public static void main(String[] args)
    {
        Scanner key = new Scanner(System.in);
        while (userSum < 100 && compSum < 100)
        {
            int sum = 0, face;
            String more = "";
            do
            {
                face = toss();
                System.out.println("You toss a " + face);
                if (face > 1)
                {
                    sum += face;
                    System.out.print("Toss again? Y or N: ");
                    more = key.next();
                }
            } while (face > 1 && more.equalsIgnoreCase("Y"));
            if (face > 1) userSum += sum;

            if (userSum < 100)
            {
                sum = 0;
                do
                {
                    face = toss();
                    System.out.println("Computer tosses a " + face);
                    sum += face;
                } while (face > 1 && sum < 20);
                if (face > 1) compSum += sum;
            }
            showBoard();
        }
        if (userSum >= 100) System.out.println("Congrats, you win!");
        else System.out.println("Too bad, computer wins!");
    }
}
