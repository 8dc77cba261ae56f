import java.time.Year;
import java.util.Scanner;

public class CalendarApp {
    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        System.out.print("What year? ");
        int y = console.nextInt();
        String verb = y < 2025 ? "was" : "will";
        boolean leap = Year.isLeap(y);
        if (verb.equals("was")) {
            System.out.printf("The year %d %s a leap year.%n", y, leap ? "was" : "wasn't");
        } else {
            System.out.printf("The year %d %s be a leap year.%n", y, leap ? "will" : "won't");
        }
    }
}
