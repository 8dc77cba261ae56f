import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Player user = new Player("User");
        Player ai = new Player("AI");
        Player winner = null;
        while (winner == null) {
            System.out.println(user + " vs. " + ai);
            while (user.roll()) {
                System.out.print("  " + user.getTurnTotal() + " at stake. Enter 1 to roll again, 0 to hold: ");
                if (s.nextInt() == 0) {
                    user.hold();
                    break;
                }
            }
            if (user.getScore() >= 100) {
                winner = user;
            } else {
                while (ai.roll()) {
                    if (ai.getTurnTotal() >= 20) {
                        ai.hold();
                        break;
                    }
                }
                if (ai.getScore() >= 100) winner = ai;
            }
        }
        System.out.println(winner.getName() + " has won the game with " + winner.getScore() + " points!");
    }
}
