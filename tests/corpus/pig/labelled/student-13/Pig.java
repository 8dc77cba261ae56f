import java.util.Random;
import java.util.Scanner;

public class Pig
{
    final static int TARGET = 100;
    final static int LIMIT = 20;

    public static int turn(boolean isUser, Random g, Scanner s)
    {
        int total = 0;
        boolean again = true;
        while (again)
        {
            int face = g.nextInt(6) + 1;
            System.out.println((isUser ? "You threw a " : "The machine threw a ") + face);
            if (face == 1)
                return 0;
            total += face;
            if (isUser)
            {
                System.out.print("Running total " + total + ". Throw again (Y/N)? ");
                again = s.next().toUpperCase().charAt(0) == 'Y';
            }
            else
                again = total < LIMIT;
        }
        return total;
    }

    public static void main(String[] args)
    {
        Random g = new Random(42);
        Scanner s = new Scanner(System.in);
        int u = 0, m = 0;
        while (u < TARGET && m < TARGET)
        {
            u += turn(true, g, s);
            if (u < TARGET)
                m += turn(false, g, s);
            System.out.println("Totals -- you: " + u + ", machine: " + m);
        }
        System.out.println(u >= TARGET ? "You won." : "The machine won.");
    }
}
