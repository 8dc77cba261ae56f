import java.util.Scanner;

public class CashMachine {
    public static void main(String[] args) {
        Scanner userInput = new Scanner(System.in);
        double funds = 500.0;
        System.out.println("Hello, valued customer!");
        while (true) {
            System.out.println("Press 1 to see your balance, 2 to put money in, 3 to take money out or 4 to leave.");
            int answer = userInput.nextInt();
            if (answer == 1) {
                System.out.println("Let me look that up...");
                System.out.println("You've got $" + funds + " right now.");
                if (funds == 0) System.out.println("Uh oh, you're broke!");
            } else if (answer == 2) {
                System.out.println("How much are you putting in?");
                double in = userInput.nextDouble();
                funds += in;
                System.out.println("Cha-ching! $" + in + " added.");
            } else if (answer == 3) {
                System.out.println("How much do you need? (max $" + funds + ")");
                double out = userInput.nextDouble();
                if (funds - out < 0) {
                    System.out.println("Nice try! You can't take out more than you have.");
                } else {
                    funds -= out;
                    System.out.println("Here is your $" + out + ", no fees today.");
                }
            } else if (answer == 4) {
                System.out.println("See you next time!");
                break;
            } else {
                System.out.println("Oops, there is no such button.");
            }
        }
    }
}
