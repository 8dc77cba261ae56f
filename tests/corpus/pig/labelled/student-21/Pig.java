import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Game g = new Game();
        while (!g.isOver()) {
            if (g.usersTurn) {
                if (g.turnTotal > 0) {
                    System.out.println("A) Roll   B) Hold   (turn total " + g.turnTotal + ")");
                    if (in.next().equalsIgnoreCase("B")) {
                        g.hold();
                        continue;
                    }
                }
                g.roll();
            } else if (g.turnTotal >= 20) {
                g.hold();
            } else {
                g.roll();
            }
        }
        System.out.println(g.user >= 100 ? "You defeated the computer!" : "The computer defeated you!");
    }
}
