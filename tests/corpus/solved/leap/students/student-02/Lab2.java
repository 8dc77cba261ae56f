import java.util.Scanner;

public class Lab2
{
    public static void main(String[] args)
    {
        Scanner keyboard = new Scanner(System.in);
        System.out.println("Which year would you like to check?");
        int year = keyboard.nextInt();
        // leap years come every 4 years
        if (year % 4 == 0)
        {
            System.out.println("Yes! " + year + " is a Leap Year");
        }
        else
        {
            System.out.println("Sorry, " + year + " isn't a Leap Year");
        }
    }
}
