import java.util.Random;
import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        var in = new Scanner(System.in);
        var rng = new Random();
        System.out.println("""
            🐷 PIG 🐷
            Rolling 2-6 adds to your pile. Rolling 1 wipes the pile.
            Whoever gets 100 wins!
            """);
        int you = 0, bot = 0, pile = 0;
        var state = "YOU";
        while (you < 100 && bot < 100) {
            switch (state) {
                case "YOU" -> {
                    int d = rng.nextInt(6) + 1;
                    System.out.println("🎲 You: " + d);
                    pile += d;
                    if (d == 1) {
                        System.out.println("💥 Pile lost");
                        pile = 0;
                        state = "BOT";
                    } else state = "ASK";
                }
                case "ASK" -> {
                    System.out.print("Pile is " + pile + ". a) roll again  b) hold: ");
                    switch (in.nextLine().strip().toLowerCase()) {
                        case "a" -> state = "YOU";
                        case "b" -> { you += pile; pile = 0; state = "BOT"; }
                        default -> System.out.println("a or b please");
                    }
                }
                default -> {
                    int d = rng.nextInt(6) + 1;
                    System.out.println("🎲 Bot: " + d);
                    pile = d == 1 ? 0 : pile + d;
                    if (d == 1 || pile >= 20) {
                        bot += pile;
                        pile = 0;
                        state = "YOU";
                        System.out.println("📊 Score: You " + you + " / Bot " + bot);
                    }
                }
            }
        }
        System.out.println("Final score: You " + you + " / Bot " + bot);
        System.out.println(you >= 100 ? "🏆 You brought home the bacon! You win!" : "🤖 Bot wins!");
    }
}
