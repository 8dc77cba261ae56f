import java.util.Scanner;

public class Bank {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        double bal = 500.00;
        int op = 0;
        while (op != 4) {
            System.out.println("\n1. Balance\n2. Deposit\n3. Withdraw\n4. Quit");
            op = in.nextInt();
            if (op == 1) System.out.printf("You have $%.2f\n", bal);
            else if (op == 2) {
                System.out.println("How much?");
                bal += in.nextDouble();
            } else if (op == 3) {
                System.out.println("How much?");
                double w = in.nextDouble();
                if (w > bal)
                    System.out.println("Not enough money!");
                bal -= w;
            } else if (op == 4) System.out.println("Bye!");
            else System.out.println("Invalid option");
        }
    }
}
