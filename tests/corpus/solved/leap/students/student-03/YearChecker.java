import java.util.Scanner;

public class YearChecker {
    static boolean check(int y) {
        if (y % 100 == 0) {
            return y % 400 == 0;
        }
        return y % 4 == 0;
    }

    public static void main(String[] args) {
        System.out.println("******************************");
        System.out.println("*  LEAP YEAR OR NOT?  v1.0   *");
        System.out.println("******************************");
        System.out.print("Year (e.g. 2020) >> ");
        int y = new Scanner(System.in).nextInt();
        System.out.println("You typed: " + y);
        System.out.println("Leap year? " + check(y));
        System.out.println("Thanks for using my program!");
    }
}
