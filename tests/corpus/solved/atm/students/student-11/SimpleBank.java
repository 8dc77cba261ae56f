import java.util.Scanner;

public class SimpleBank {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int balance = 500;
        int ch;
        do {
            System.out.println("1.Check balance 2.Deposit 3.Withdraw 4.Exit");
            System.out.println("Enter ur choice");
            ch = sc.nextInt();
            switch (ch) {
                case 1: System.out.println("Available balance=" + balance);
                        break;
                case 2: System.out.println("Enter amount");
                        balance += sc.nextInt();
                        System.out.println("Amount credited");
                        break;
                case 3: System.out.println("Enter amount");
                        int w = sc.nextInt();
                        if (w > balance) System.out.println("Low balance, cannot withdraw");
                        else { balance -= w; System.out.println("Amount debited"); }
                        break;
                case 4: System.out.println("Thank you visit again");
                        break;
                default: System.out.println("Invalid choice");
            }
        } while (ch != 4);
    }
}
