import java.util.ArrayList;
import java.util.Scanner;

public class Teller {
    static Scanner in = new Scanner(System.in);
    static double money = 500;
    static ArrayList<String> history = new ArrayList<String>();

    public static void main(String[] args) {
        System.out.println("Welcome to First Java Bank. Opening balance $500.00");
        menu();
        System.out.println("----- RECEIPT -----");
        for (String h : history) System.out.println(h);
        System.out.println(history.size() + " transaction(s), closing balance $" + String.format("%.2f", money));
    }

    static void menu() {
        System.out.print("\n(1) Balance (2) Deposit (3) Withdraw (4) Quit\nYour choice: ");
        int c = in.nextInt();
        if (c == 4) return;
        if (c == 1) {
            System.out.println("Available funds: $" + String.format("%.2f", money));
        } else if (c == 2) {
            System.out.print("Amount: ");
            double a = in.nextDouble();
            money += a;
            history.add(String.format("DEP  +%.2f", a));
        } else if (c == 3) {
            System.out.print("Amount: ");
            double a = in.nextDouble();
            if (a > money) {
                System.out.println("Sorry, you only have $" + String.format("%.2f", money));
            } else {
                money -= a;
                history.add(String.format("WDL  -%.2f", a));
            }
        } else {
            System.out.println("I don't understand " + c + ", try again.");
        }
        menu();
    }
}
