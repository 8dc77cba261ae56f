import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        PigGame game = new PigGame();
        Scanner input = new Scanner(System.in);
        while (!game.isOver()) {
            while (game.isUserTurn()) {
                System.out.println("You rolled: " + game.roll());
                if (game.isUserTurn()) {
                    System.out.println("Turn total: " + game.getTurnTotal() + " (holding would give you "
                            + (game.getScore(0) + game.getTurnTotal()) + ")");
                    System.out.print("Roll again? Enter true or false: ");
                    if (!input.nextBoolean()) game.hold();
                }
            }
            while (!game.isOver() && !game.isUserTurn()) {
                System.out.println("Opponent rolled: " + game.roll());
                if (game.getTurnTotal() >= 20) {
                    System.out.println("Opponent holds.");
                    game.hold();
                }
            }
            System.out.println("Your score: " + game.getScore(0) + " / Opponent score: " + game.getScore(1));
        }
        System.out.println(game.getScore(0) > 99 ? "You won!" : "Your opponent won!");
    }
}
