import java.util.Scanner;

public class Parking {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Minutes parked: ");
        int minutes = in.nextInt();
        int fee;
        if (minutes <= 30) {
            fee = 0;
        } else if (minutes <= 120) {
            fee = 4;
        } else {
            int startedHours = (minutes - 120 + 59) / 60;
            fee = Math.min(25, 4 + 3 * startedHours);
        }
        System.out.println("Fee in dollars: " + fee);
    }
}
