import java.util.Scanner;

public class Project2 {
    public static void deposit(double balance, double amount) {
        balance = balance + amount;
        System.out.println("Deposit done, you now have $" + balance);
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        double balance = 500;
        int pick = 0;
        while (pick != 4) {
            System.out.println("What would you like to do? 1-Balance 2-Deposit 3-Withdraw 4-Quit");
            pick = scan.nextInt();
            if (pick == 1) {
                System.out.println("Your balance is $" + balance);
            } else if (pick == 2) {
                System.out.println("Enter the deposit:");
                deposit(balance, scan.nextDouble());
            } else if (pick == 3) {
                System.out.println("Enter the withdrawl:");
                double amount = scan.nextDouble();
                if (amount > balance) {
                    System.out.println("You dont have that much");
                } else {
                    balance = balance - amount;
                    System.out.println("Withdrawl done, you now have $" + balance);
                }
            } else if (pick != 4) {
                System.out.println("That is not an option");
            }
        }
    }
}
