import java.util.Scanner;

public class Atm {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        double balance = 500;
        int choice;
        do {
            System.out.println("1) Balance  2) Deposit  3) Withdraw  4) Quit");
            System.out.print("Choice: ");
            choice = in.nextInt();
            if (choice == 1) {
                System.out.printf("Balance: $%.2f%n", balance);
            } else if (choice == 2) {
                System.out.print("Amount to deposit: ");
                balance += in.nextDouble();
            } else if (choice == 3) {
                System.out.print("Amount to withdraw: ");
                double amount = in.nextDouble();
                if (amount > balance) {
                    System.out.println("Insufficient funds.");
                } else {
                    balance -= amount;
                }
            } else if (choice != 4) {
                System.out.println("Invalid choice.");
            }
        } while (choice != 4);
        System.out.println("Goodbye.");
    }
}
