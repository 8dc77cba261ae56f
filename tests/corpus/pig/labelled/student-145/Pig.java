import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        PigGame game = new PigGame();
        Scanner in = new Scanner(System.in);
        while (!game.isOver()) {
            if (game.isUsersTurn()) {
                System.out.println(game);
                System.out.print("Command (r - roll, h - hold, q - quit): ");
                switch (in.nextLine().trim()) {
                    case "r": System.out.println("User rolled " + game.roll()); break;
                    case "h": game.hold(); break;
                    case "q": System.out.println("Bye"); return;
                    default: System.out.println("Unknown command");
                }
            } else if (game.getTurnTotal() < 20) {
                System.out.println("Computer rolled " + game.roll());
            } else {
                System.out.println("Computer holds");
                game.hold();
            }
        }
        System.out.println(game);
        System.out.println(game.userWon() ? "User wins." : "Computer wins.");
    }
}
