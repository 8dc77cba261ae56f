import java.util.Scanner;

public class Main {
    static Scanner scanner = new Scanner(System.in);
    static double balance = 500;

    public static void main(String[] args) {
        int choice;
        do {
            System.out.println("***************");
            System.out.println("BANKING PROGRAM");
            System.out.println("***************");
            System.out.println("1. Show Balance\n2. Deposit\n3. Withdraw\n4. Exit");
            System.out.print("Enter your choice (1-4): ");
            choice = scanner.nextInt();
            switch (choice) {
                case 1: System.out.printf("$%.2f\n", balance); break;
                case 2: deposit(); break;
                case 3: withdraw(); break;
                case 4: System.out.println("Have a nice day!"); break;
                default: System.out.println("INVALID CHOICE");
            }
        } while (choice != 4);
    }

    static void deposit() {
        System.out.print("Enter an amount to be deposited: ");
        balance += scanner.nextDouble();
    }

    static void withdraw() {
        System.out.print("Enter amount to be withdrawn: ");
        double amount = scanner.nextDouble();
        if (amount < balance) balance -= amount;
        else System.out.println("INSUFFICIENT FUNDS");
    }
}
