import java.util.Scanner;

public class LeapYearExplained {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.println("Type a year and I'll tell you if it is a leap year.");
        int year = scan.nextInt();
        if (year % 4 == 0) {
            if (year % 100 == 0) {
                if (year % 400 == 0) {
                    System.out.println("It's divisible by 400, so it is a leap year.");
                } else {
                    System.out.println("It's divisible by 100 but not 400, so it is not a leap year.");
                }
            } else {
                System.out.println("It's divisible by 4 and not by 100, so it is a leap year.");
            }
        } else {
            System.out.println("It's not divisible by 4, so it is not a leap year.");
        }
    }
}
