import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        PigGame game = new PigGame();
        Scanner scanner = new Scanner(System.in);
        while (!game.isOver()) {
            boolean user = game.isUsersTurn();
            int value = game.roll();
            System.out.println((user ? "You" : "Your opponent") + " rolled a " + value + ".");
            if (value != 1) {
                if (user) {
                    System.out.println("Your turn total is " + game.getTurnTotal() + ". Do you want to hold? (yes/no)");
                    String line = scanner.nextLine().trim();
                    if (line.equalsIgnoreCase("yes") || line.equalsIgnoreCase("y")) game.hold();
                } else if (game.getTurnTotal() >= 20) {
                    System.out.println("Your opponent holds.");
                    game.hold();
                }
            }
            if (user != game.isUsersTurn()) {
                System.out.println("Your score is " + game.getScore(0) + ". Your opponent's score is " + game.getScore(1) + ".");
            }
        }
        System.out.println(game.getScore(0) >= 100 ? "You won!" : "Your opponent won!");
    }
}
