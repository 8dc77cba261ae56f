import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Game game = new Game();
        Scanner in = new Scanner(System.in);
        System.out.println("Commands: r = roll, h = hold, q = quit");
        while (!game.isOver()) {
            if (game.isUserTurn()) {
                System.out.print("(you " + game.getUserScore() + " | computer " + game.getComputerScore()
                        + " | this turn " + game.getTurnTotal() + ") > ");
                String c = in.nextLine().trim();
                if (c.equals("r")) System.out.println("You rolled " + game.roll() + ".");
                else if (c.equals("h")) game.hold();
                else if (c.equals("q")) return;
                else System.out.println("Unknown command. Use r, h or q.");
            } else if (game.getTurnTotal() < 20) {
                System.out.println("Computer rolled " + game.roll() + ".");
            } else {
                System.out.println("Computer holds.");
                game.hold();
            }
        }
        System.out.println("Final: you " + game.getUserScore() + " | computer " + game.getComputerScore());
        System.out.println(game.getUserScore() >= 100 ? "You win :D" : "You lose :(");
    }
}
