import java.text.NumberFormat;
import java.util.Locale;
import java.util.Scanner;

public class BankApp {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        NumberFormat money = NumberFormat.getCurrencyInstance(Locale.US);
        Account acct = new Account(500);
        boolean running = true;
        while (running) {
            System.out.println("+------------------+");
            System.out.println("| [1] View balance |");
            System.out.println("| [2] Deposit      |");
            System.out.println("| [3] Withdraw     |");
            System.out.println("| [4] Quit         |");
            System.out.println("+------------------+");
            System.out.print("Select: ");
            switch (input.nextInt()) {
                case 1 -> System.out.println("Current balance: " + money.format(acct.getBalance()));
                case 2 -> {
                    System.out.print("Deposit amount: $");
                    double d = input.nextDouble();
                    acct.deposit(d);
                    System.out.println("Deposited " + money.format(d) + ". New balance: " + money.format(acct.getBalance()));
                }
                case 3 -> {
                    System.out.print("Withdrawal amount: $");
                    double w = input.nextDouble();
                    if (acct.withdraw(w))
                        System.out.println("Withdrew " + money.format(w) + ". New balance: " + money.format(acct.getBalance()));
                    else
                        System.out.println("DECLINED - you are " + money.format(w - acct.getBalance()) + " short.");
                }
                case 4 -> running = false;
                default -> System.out.println("Please pick a number from 1 to 4, that one is not on the menu.");
            }
        }
        System.out.println("Thank you for banking with us!");
    }
}

class Account {
    private double balance;
    public Account(double b) { balance = b; }
    public double getBalance() { return balance; }
    public void deposit(double a) { balance += a; }
    public boolean withdraw(double a) {
        if (a > balance) return false;
        balance -= a;
        return true;
    }
}
