import java.util.Scanner;

public class Pig {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.print("What is your name? ");
        Player human = new Player(scan.nextLine());
        Player bot = new Player("Computer");
        Die die = new Die();
        while (!human.hasWon() && !bot.hasWon()) {
            while (human.roll(die)) {
                System.out.print("(r)oll or (b)ank? ");
                if (scan.nextLine().toLowerCase().startsWith("b")) {
                    human.hold();
                    break;
                }
            }
            while (!human.hasWon() && bot.roll(die)) {
                if (bot.getTurnTotal() >= 20) {
                    bot.hold();
                    break;
                }
            }
            System.out.println("SCORES -- " + human + ", " + bot);
        }
        Player winner = human.hasWon() ? human : bot;
        System.out.println("The winner is " + winner.getName() + "!");
    }
}
