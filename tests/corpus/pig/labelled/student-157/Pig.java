import java.util.Random;
import java.util.Scanner;

public class Pig {
    private static final String MENU = """
        What now?
          h - hold and keep your points
          r - roll the die again""";

    private final Scanner scanner = new Scanner(System.in);
    private final Random random = new Random();
    private int userScore = 0;
    private int computerScore = 0;

    public static void main(String[] args) {
        Pig pig = new Pig();
        pig.start();
    }

    public void start() {
        while (true) {
            userTurn();
            if (userScore >= 100) break;
            computerTurn();
            if (computerScore >= 100) break;
            System.out.println(String.format("Computer: %d, You: %d. Nobody has won yet.", computerScore, userScore));
        }
        System.out.println(userScore >= 100 ? "You got there first - you win!" : "The computer got there first - you lose.");
        System.out.println(String.format("Final score - Computer: %d, You: %d", computerScore, userScore));
    }

    private void userTurn() {
        int turn = 0;
        while (true) {
            int roll = random.nextInt(6) + 1;
            if (roll == 1) {
                System.out.println("Oh no, a 1! Your " + turn + " points are gone.");
                return;
            }
            turn += roll;
            System.out.println("It's a " + roll + "! You're at " + turn + " for the turn.");
            System.out.println(MENU);
            if (scanner.nextLine().equals("h")) {
                userScore += turn;
                return;
            }
        }
    }

    private void computerTurn() {
        int turn = 0;
        System.out.print("Computer is rolling... ");
        while (turn < 20) {
            int roll = random.nextInt(6) + 1;
            System.out.print(roll + "... ");
            if (roll == 1) {
                System.out.println("and busts.");
                return;
            }
            turn += roll;
        }
        System.out.println("and holds.");
        computerScore += turn;
    }
}
