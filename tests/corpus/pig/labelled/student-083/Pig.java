import java.util.Scanner;

/** Lab 6: Pig */
public class Pig {
    private Die die = new Die();
    private Scanner scan = new Scanner(System.in);
    private int player, computer;

    private void playerTurn() {
        int pot = 0;
        System.out.println("\n===== YOUR TURN =====");
        while (true) {
            System.out.println("1) Roll");
            System.out.println("2) Hold");
            System.out.print("Choice: ");
            int choice = scan.nextInt();
            if (choice == 1) {
                die.roll();
                System.out.println("The die shows " + die.getFace() + ".");
                if (die.getFace() == 1) {
                    System.out.println("Pig out! " + pot + " points are gone.");
                    return;
                }
                pot += die.getFace();
                System.out.println("Pot: " + pot);
            } else if (choice == 2) {
                player += pot;
                return;
            } else {
                System.out.println("That is not on the menu.");
            }
        }
    }

    private void computerTurn() {
        int pot = 0;
        System.out.println("\n===== COMPUTER'S TURN =====");
        do {
            die.roll();
            System.out.println("The die shows " + die.getFace() + ".");
            if (die.getFace() == 1) {
                System.out.println("Pig out! " + pot + " points are gone.");
                return;
            }
            pot += die.getFace();
        } while (pot < 20);
        System.out.println("Computer banks " + pot + ".");
        computer += pot;
    }

    public static void main(String[] args) {
        Pig g = new Pig();
        while (g.player < 100 && g.computer < 100) {
            g.playerTurn();
            if (g.player < 100) g.computerTurn();
            System.out.printf("%n%-10s%-10s%n%-10d%-10d%n", "Player", "Computer", g.player, g.computer);
        }
        System.out.println("Winner: " + (g.player >= 100 ? "Player" : "Computer"));
    }
}
