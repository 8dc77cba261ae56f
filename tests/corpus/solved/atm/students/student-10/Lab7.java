import java.util.Scanner;

public class Lab7 {
    public static int menu(Scanner kb) {
        System.out.print("1: balance, 2: deposit, 3: withdraw, 4: quit ==> ");
        int c = kb.nextInt();
        while (c < 1 || c > 4) {
            System.out.print("Invalid entry. Enter 1, 2, 3 or 4 ==> ");
            c = kb.nextInt();
        }
        return c;
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        double bal = 500;
        int c = menu(kb);
        while (c != 4) {
            if (c == 1) {
                System.out.printf("There is %,.2f USD in your account%n", bal);
            } else {
                System.out.print("Amount ==> ");
                double amt = kb.nextDouble();
                if (c == 2) {
                    System.out.printf("%.2f + %.2f = %.2f%n", bal, amt, bal + amt);
                    bal += amt;
                } else if (amt <= bal) {
                    System.out.printf("%.2f - %.2f = %.2f%n", bal, amt, bal - amt);
                    bal -= amt;
                } else {
                    System.out.println("Transaction cancelled, overdrafts are not allowed");
                }
            }
            c = menu(kb);
        }
    }
}
