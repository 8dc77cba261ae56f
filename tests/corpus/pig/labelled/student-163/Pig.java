import java.util.Scanner;

public class Pig {
    private final Die die = new Die();
    private final Scanner in = new Scanner(System.in);
    private int playerScore, computerScore;

    private int menu() {
        while (true) {
            System.out.println("1) Roll again");
            System.out.println("2) Hold");
            System.out.print("Choice: ");
            try {
                int n = Integer.parseInt(in.nextLine().trim());
                if (n == 1 || n == 2) return n;
            } catch (NumberFormatException e) {
                // ask again
            }
            System.out.println("That is not on the menu.");
        }
    }

    private void playerTurn() {
        int points = 0;
        do {
            die.roll();
            System.out.println("Your die shows " + die.getFace() + ".");
            if (die.getFace() == 1) {
                System.out.println("You lose the " + points + " points from this turn.");
                return;
            }
            points += die.getFace();
            System.out.println("Points this turn: " + points);
        } while (menu() == 1);
        playerScore += points;
    }

    private void computerTurn() {
        int points = 0;
        do {
            die.roll();
            System.out.println("Computer's die shows " + die.getFace() + ".");
            if (die.getFace() == 1) {
                System.out.println("Computer loses the " + points + " points from this turn.");
                return;
            }
            points += die.getFace();
        } while (points < 20);
        System.out.println("Computer banks " + points + ".");
        computerScore += points;
    }

    public static void main(String[] args) {
        Pig g = new Pig();
        while (g.playerScore < 100 && g.computerScore < 100) {
            g.playerTurn();
            if (g.playerScore < 100) g.computerTurn();
            System.out.printf("%n%-10s%-10s%n%-10d%-10d%n%n", "Player", "Computer", g.playerScore, g.computerScore);
        }
        System.out.println("Winner: " + (g.playerScore >= 100 ? "Player" : "Computer"));
    }
}
