import java.util.ArrayList;
import java.util.Scanner;

public class MyList
{
    public static void main(String[] args)
    {
        Scanner reader = new Scanner(System.in);
        ArrayList<String> stuff = new ArrayList<String>();
        while (true)
        {
            System.out.print("1=Add 2=Remove 3=Show 4=Quit > ");
            int n = reader.nextInt();
            reader.nextLine();
            if (n == 4) break;
            if (n == 1)
            {
                System.out.print("Item: ");
                String s = reader.nextLine();
                stuff.add(s);
                System.out.println("OK, " + s + " is on your list");
            }
            else if (n == 2)
            {
                System.out.print("Item: ");
                if (stuff.remove(reader.nextLine())) System.out.println("OK, its gone");
                else System.out.println("Couldn't find it");
            }
            else if (stuff.size() == 0) System.out.println("Empty list");
            else
            {
                System.out.println("Your list:");
                for (int i = 1; i < stuff.size(); i++)
                    System.out.println(i + ") " + stuff.get(i));
            }
        }
    }
}
